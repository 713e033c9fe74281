class_name Track
extends Node3D
## The root of a circuit's scene.

@export var course: Course
@export var line: RacingLine
@export var dust := Color.WHITE

var _features: Array[Feature] = []

@onready var gantry: Gantry = $Gantry


func _ready() -> void:
	for feature: Feature in $Features.get_children():
		feature.distance = course.locate(feature.position).x
		_features.append(feature)


## Slot 0 is pole position.
func grid_slot(slot: int) -> Marker3D:
	return $Grid.get_child(slot)


## What is under a car that is that far round.
func ground_under(car: Car) -> Ground:
	var ground := surface_at(car.position, car.distance, car)
	ground.is_rough = absf(car.side) > Course.HALF_WIDTH + 0.4
	return ground


## The road's surface at a point that is that far round, whether or not a car is there.
func surface_at(point: Vector3, distance: float, car: Car = null) -> Ground:
	var ground := Ground.new()
	ground.height = course.point_at(distance).y
	ground.slope = course.direction_at(distance)
	for feature in _features:
		if absf(feature.distance - distance) < feature.size.y:
			var local := feature.to_local(point)
			if absf(local.x) <= feature.size.x / 2.0 and absf(local.z) <= feature.size.y / 2.0:
				feature.shape(ground, car, local)
	return ground


## Whether the middle of a chasm is no more than that many metres on.
func is_jump_within(distance: float, metres: float) -> bool:
	for feature in _features:
		if feature is Chasm and fposmod(feature.distance - distance, course.length) <= metres:
			return true
	return false


## Where a car that has to be rescued from that distance is set down.
func rescue_distance(distance: float) -> float:
	for feature in _features:
		if feature is Chasm and feature.is_too_close(course, distance):
			return feature.run_up
	return distance
