class_name Stride
extends RefCounted
## Running. Each change of foot adds speed, the less the faster he goes, and drag takes it away.

enum Foot { NEITHER, LEFT, RIGHT }

const LIMIT := 13.0
const PUSH := 1.0
const DRAG := 0.25
const IDLE_DRAG := 4.0
const IDLE_AFTER := 0.6

var speed := 0.0
var _last := Foot.NEITHER
var _since_step := 0.0


## False if that foot has just been used.
func step(foot: Foot) -> bool:
	if foot == _last:
		return false
	_last = foot
	_since_step = 0.0
	speed += PUSH * (1.0 - speed / LIMIT)
	return true


func coast(delta: float) -> void:
	_since_step += delta
	speed -= speed * DRAG * delta
	if _since_step > IDLE_AFTER:
		speed = move_toward(speed, 0.0, IDLE_DRAG * delta)


func halt() -> void:
	speed = 0.0
	_last = Foot.NEITHER


func to_data() -> Array:
	return [speed, _last, _since_step]


func restore(data: Array) -> void:
	speed = data[0]
	_last = data[1]
	_since_step = data[2]
