class_name Track
extends Node3D
## The root of a circuit's scene.

@export var course: Course
@export var line: RacingLine
@export var dust := Color.WHITE

var survey: Survey

var _features: Array[Feature] = []

@onready var gantry: Gantry = $Gantry


func _ready() -> void:
	for feature: Feature in $Features.get_children():
		feature.distance = course.locate(feature.position).x
		_features.append(feature)
	survey = Survey.new(course, line, _features)


## Slot 0 is pole position.
func grid_slot(slot: int) -> Marker3D:
	return $Grid.get_child(slot)


## What is under a car that is that far round.
func ground_under(car: Car) -> Ground:
	var ground := Ground.new()
	ground.height = course.point_at(car.distance).y
	ground.slope = course.direction_at(car.distance)
	ground.is_rough = absf(car.side) > Course.HALF_WIDTH + 0.4
	for feature in _features:
		if absf(feature.distance - car.distance) < feature.size.y:
			var local := feature.to_local(car.position)
			if absf(local.x) <= feature.size.x / 2.0 and absf(local.z) <= feature.size.y / 2.0:
				feature.shape(ground, car, local)
	return ground


## Where a car that has to be rescued from that distance is set down.
func rescue_distance(distance: float) -> float:
	for feature in _features:
		if feature is Chasm and feature.is_too_close(course, distance):
			return feature.run_up
	return distance
