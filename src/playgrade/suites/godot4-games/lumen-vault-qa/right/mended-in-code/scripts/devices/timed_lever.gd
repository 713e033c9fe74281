class_name TimedLever
extends Lever
## The hourglass lever: it springs back when its time has run out.

@export var seconds := 8.0

var _countdown := 0.0
var _last_tick := 0


func _physics_process(delta: float) -> void:
	if not active:
		return
	_countdown -= delta
	if _countdown <= 0.0:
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
	_countdown = seconds
	_last_tick = ceili(seconds)
	set_active(true)


func time_left() -> float:
	return _countdown if active else 0.0


func save_state() -> Dictionary:
	return super().merged({"countdown": _countdown})


func load_state(state: Dictionary) -> void:
	_countdown = state.countdown
	_last_tick = ceili(_countdown)
	super(state)
