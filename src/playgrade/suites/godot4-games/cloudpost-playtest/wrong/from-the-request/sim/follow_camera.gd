class_name FollowCamera
extends Camera2D
## Trails Pip, looking a little ahead of her, and stays inside the round.

const LEAD := 32.0
const EASE := 0.08
const CALMING := 0.4
## How a spring throws the view up and down, a tick at a time.
const JOLT: Array[float] = [3, 1, -1, -3, -1.3, 0.3, 2, 1.7, 1.3, 1, 0.7, 0.3]

## How far the view is being thrown about, in pixels.
var tremor := 0.0

var _stage: Round
var _aim := Vector2.ZERO
var _jolt_left := 0


func begin(stage: Round) -> void:
	_stage = stage
	snap()


func snap() -> void:
	_aim = _target()
	position = _aim.round()
	calm()
	force_update_scroll()


## Ends any shaking at once.
func calm() -> void:
	tremor = 0.0
	_jolt_left = 0
	offset = Vector2.ZERO


func jolt() -> void:
	if Main.app.options.shake:
		_jolt_left = JOLT.size()


func shake(pixels: float) -> void:
	if Main.app.options.shake:
		tremor = maxf(tremor, pixels)


func sees(point: Vector2) -> bool:
	var view := get_viewport_rect().size
	return Rect2(position - view / 2.0, view).has_point(point)


func tick() -> void:
	_aim = _aim.lerp(_target(), EASE)
	position = _aim.round()
	offset = (Vector2.from_angle(randf() * TAU) * tremor).round()
	tremor = maxf(tremor - CALMING, 0.0)
	if _jolt_left > 0:
		offset = Vector2(0, JOLT[-_jolt_left])
		_jolt_left -= 1


func _target() -> Vector2:
	var margin := get_viewport_rect().size / 2.0
	var ahead := _stage.pip.position + Vector2(_stage.pip.facing * LEAD, 0)
	return ahead.clamp(margin, Vector2(_stage.size) - margin)
