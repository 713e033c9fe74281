class_name Haul
extends RefCounted
## The body in the thief's hands, which follows in her very footsteps.

const SLACK := 16.0

var body: Guard

var _trail := PackedVector2Array()


func take(guard: Guard, from: Vector2) -> void:
	body = guard
	_trail = PackedVector2Array([from])


func let_go() -> void:
	body = null


func pull_to(point: Vector2) -> void:
	_trail.append(point)
	var excess := body.position.distance_to(_trail[0]) - SLACK
	for i in range(1, _trail.size()):
		excess += _trail[i - 1].distance_to(_trail[i])
	while excess > 0.0:
		var step := minf(excess, body.position.distance_to(_trail[0]))
		body.position = body.position.move_toward(_trail[0], step)
		excess -= step
		if excess > 0.0:
			_trail.remove_at(0)
	body.facing = (point - body.position).angle()
