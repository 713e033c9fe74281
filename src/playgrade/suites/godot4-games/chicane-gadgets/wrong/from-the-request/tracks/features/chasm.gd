class_name Chasm
extends Feature
## A stretch with no road at all.

## The distance from which a rescued car can get up enough speed to clear it.
@export var run_up := 0.0


func shape(ground: Ground, _car: Car, _local: Vector3) -> void:
	ground.is_missing = true


func is_too_close(course: Course, from: float) -> bool:
	return course.gap(run_up, from) > 0.0 and course.gap(from, distance + size.y / 2.0 + 2.0) > 0.0


## That distance or, if there is no road there, the nearer brink.
func nearest_road(course: Course, from: float) -> float:
	var beyond := course.gap(distance, from)
	var half := size.y / 2.0 + 0.02
	if absf(beyond) >= half:
		return from
	return distance + (half if beyond > 0.0 else -half)
