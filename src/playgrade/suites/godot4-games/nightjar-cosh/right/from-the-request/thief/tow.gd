class_name Tow
extends RefCounted
## Pulls a body after the thief: straight at her where there is room, and otherwise in her footsteps.

const SLACK := 17.0
const LONGEST := 30.0
const GIRTH := 5.0
const SPEED := 110.0

var _body: Guard
var _plan: FloorPlan
var _trail := PackedVector2Array()


func _init(body: Guard, hands: Vector2) -> void:
	_body = body
	_plan = body.heist.plan
	_trail.append(hands)


func pull(hands: Vector2, delta: float) -> void:
	if _plan.has_room(_body.position, hands, GIRTH):
		_trail.clear()
	if _trail.is_empty() or _trail[-1] != hands:
		_trail.append(hands)
	var stride := minf(_length() - SLACK, SPEED * delta)
	while stride > 0.0 and not _trail.is_empty():
		var next := _body.position.move_toward(_trail[0], stride)
		if not _plan.is_clear(_body.position, next, FloorPlan.SOLID):
			break
		stride -= _body.position.distance_to(_trail[0])
		_body.position = next
		if stride >= 0.0:
			_trail.remove_at(0)
	var gap := hands - _body.position
	if gap.length() > LONGEST:
		# Something has parted them, and where she stands is sure to be free.
		_body.position = hands
		_trail = PackedVector2Array([hands])
	elif gap.length() > 4.0:
		_body.facing = rotate_toward(_body.facing, gap.angle(), 8.0 * delta)


func _length() -> float:
	var length := 0.0
	var last := _body.position
	for point in _trail:
		length += last.distance_to(point)
		last = point
	return length
