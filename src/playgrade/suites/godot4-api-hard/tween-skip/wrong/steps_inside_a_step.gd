extends Node

signal settled

const SLICE := 1.0 / 60

var _tweens: Array[Tween] = []


func track(tween: Tween) -> void:
	if _is_live(tween) and tween not in _tweens:
		_tweens.append(tween)


func is_busy() -> bool:
	return _tweens.any(_is_live)


func skip() -> void:
	# A tween cannot be stepped from inside its own step.
	_fast_forward()


func _process(_delta: float) -> void:
	if _tweens and not is_busy():
		_tweens.clear()
		settled.emit()


func _fast_forward() -> void:
	for _slice in 7200:
		for tween: Tween in _tweens.filter(_is_live):
			if tween.get_loops_left() < 0 or not tween.custom_step(SLICE):
				tween.kill()


## A finished tween stays valid until the next frame.
func _is_live(tween: Tween) -> bool:
	return tween.is_valid() and tween.get_loops_left() != 0
