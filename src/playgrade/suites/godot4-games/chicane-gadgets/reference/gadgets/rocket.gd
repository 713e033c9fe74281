class_name Rocket
extends MeshInstance3D

const SPEED := 60.0
const RANGE := 100.0

var firer: Car
var target: Car
var distance := 0.0
var side := 0.0

var _flown := 0.0


## Returns whether its flight is over.
func fly(course: Course, delta: float) -> bool:
	var stride := SPEED * delta
	distance += stride
	_flown += stride
	position = course.point_at(distance, side) + Vector3.UP
	rotation.y = course.heading_at(distance)
	if not target:
		return _flown > RANGE
	var to_go := course.gap(distance, target.distance)
	side = lerpf(side, target.side, stride / maxf(to_go, stride))
	return to_go < 1.5
