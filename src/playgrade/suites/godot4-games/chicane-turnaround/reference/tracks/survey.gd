class_name Survey
extends RefCounted
## What drivers know of a circuit, metre by metre, in tables that are quick to read.

## How far the tables run on into a second lap, so that looking ahead needs no wrapping.
const OVERLAP := 260

## Radians of turn to the right in a metre.
var bends := PackedFloat32Array()
var grips := PackedFloat32Array()
var sides := PackedFloat32Array()
var speeds := PackedFloat32Array()

var _course: Course
var _chasm: Chasm


func _init(course: Course, line: RacingLine, features: Array[Feature]) -> void:
	_course = course
	for metre in int(course.length) + OVERLAP:
		var turn := angle_difference(course.heading_at(metre + 2.0), course.heading_at(metre - 1.0))
		bends.append(turn / 3.0)
		grips.append(Car.GRIP)
		sides.append(line.side_at(metre / course.length))
		speeds.append(line.speed_at(metre / course.length))
	for feature in features:
		if feature is Chasm:
			_chasm = feature
		elif feature is Ice:
			for metre in int(feature.size.y):
				grips[int(feature.distance - feature.size.y / 2.0) + metre] *= feature.grip


## Metres on to the canyon's near edge: negative once past it, and INF where there is no canyon.
func to_lip(distance: float) -> float:
	return _course.gap(distance, _chasm.distance - _chasm.size.y / 2.0) if _chasm else INF


## Metres since the canyon's far edge.
func from_landing(distance: float) -> float:
	return _course.gap(_chasm.distance + _chasm.size.y / 2.0, distance) if _chasm else INF
