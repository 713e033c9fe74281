class_name TimedLever
extends Lever
## The hourglass lever: it springs back when its time has run out.

@export var seconds := 6.0

## Seconds of play until it springs back.
var _countdown := 0.0
var _last_tick := 0


func _process(_delta: float) -> void:
	if not active:
		return
	var whole := ceili(time_left())
	if whole != _last_tick:
		_last_tick = whole
		AudioManager.play(&"tick")


func _physics_process(delta: float) -> void:
	super(delta)
	if active:
		_countdown -= delta
		if _countdown <= 0.0:
			set_active(false)


func prompt() -> String:
	return "" if active else "Pull"


func use(_player: Player) -> void:
	set_active(true)


func time_left() -> float:
	return _countdown if active else 0.0


func capture_state() -> Dictionary:
	return super().merged({"countdown": _countdown, "last_tick": _last_tick})


func restore_state(state: Dictionary) -> void:
	super(state)
	_countdown = state.countdown
	_last_tick = state.last_tick


func _on_switched() -> void:
	super()
	if active:
		_countdown = seconds
		_last_tick = ceili(seconds)
