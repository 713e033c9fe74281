class_name TimedLever
extends Lever
## The hourglass lever: it springs back when its time has run out.

@export var seconds := 6.0

var _countdown: SceneTreeTimer
var _last_tick := 0


func _process(_delta: float) -> void:
	if not active:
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
	# Not "process always": the sand stops while the game is paused.
	_countdown = get_tree().create_timer(seconds, false)
	_countdown.timeout.connect(set_active.bind(false))
	_last_tick = ceili(seconds)
	set_active(true)


func time_left() -> float:
	return _countdown.time_left if active else 0.0
