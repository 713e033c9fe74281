class_name TimedLever
extends Lever
## The hourglass lever: it springs back when its time has run out.

@export var seconds := 8.0

var _left := 0.0
var _last_tick := 0


func _process(delta: float) -> void:
	if not active:
		return
	_left -= delta
	if _left <= 0.0:
		set_active(false)
		return
	var whole := ceili(time_left())
	if whole != _last_tick:
		_last_tick = whole
		AudioManager.play(&"tick")


func prompt() -> String:
	return "" if active else "Pull"


func use(_player: Player) -> void:
	if active:
		return
	_left = seconds
	_last_tick = ceili(seconds)
	set_active(true)


func time_left() -> float:
	return _left if active else 0.0
