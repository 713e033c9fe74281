# Tweens a method on physics ticks, replacing any earlier tween.
extends Node2D

signal faded

var _tween: Tween


func fade_out(duration: float) -> void:
	if _tween:
		_tween.kill()
	_tween = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_tween.tween_method(_set_alpha, 1.0, 0.0, duration)
	_tween.tween_callback(func() -> void: faded.emit())


func _set_alpha(alpha: float) -> void:
	modulate.a = alpha
