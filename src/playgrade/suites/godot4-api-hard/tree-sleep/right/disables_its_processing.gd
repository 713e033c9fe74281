extends AnimationTree
var _clock: Timer
var _mode := PROCESS_MODE_INHERIT


func sleep() -> void:
	if _clock:
		return
	_mode = process_mode
	process_mode = PROCESS_MODE_DISABLED
	_clock = Timer.new()
	_clock.process_mode = PROCESS_MODE_PAUSABLE
	if callback_mode_process == ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS:
		_clock.process_callback = Timer.TIMER_PROCESS_PHYSICS
	add_child(_clock)
	_clock.start(100)


func wake() -> void:
	if not _clock:
		return
	var root := root_node
	root_node = get_path_to(_clock)
	var steps := roundi((100 - _clock.time_left) * 60)
	for _step in steps:
		advance(1.0 / 60)
	root_node = root
	_clock.free()
	_clock = null
	process_mode = _mode
