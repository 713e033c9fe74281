extends Node

signal settled

var _live := {}
var _was_busy := false
var _skipping := false


func track(tween: Tween) -> void:
	_live[tween] = true
	_was_busy = is_busy() or _was_busy


func is_busy() -> bool:
	for tween: Tween in _live.keys():
		if tween.get_loops_left() == 0 or not tween.is_valid():
			_live.erase(tween)
	return not _live.is_empty()


func skip() -> void:
	_skipping = true


func _physics_process(_delta: float) -> void:
	while _skipping and is_busy():
		for tween: Tween in _live.keys():
			if tween.get_loops_left() == -1:
				tween.kill()
			elif not tween.custom_step(0.04):
				_live.erase(tween)
	_skipping = false
	if _was_busy and not is_busy():
		_was_busy = false
		settled.emit()
