extends AnimationTree
var _mode := -1
var _missed: Array[float] = []


func _process(delta: float) -> void:
	if _mode >= 0:
		_missed.append(delta)


func sleep() -> void:
	if _mode < 0:
		_mode = callback_mode_process
		callback_mode_process = ANIMATION_CALLBACK_MODE_PROCESS_MANUAL


func wake() -> void:
	if _mode >= 0:
		_missed.map(advance)
		_missed.clear()
		callback_mode_process = _mode as AnimationCallbackModeProcess
		_mode = -1
