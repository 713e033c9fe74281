# Runs a tween that does nothing, and fades by itself.
extends Node2D

signal faded

var _rate := 0.0


func fade_out(duration: float) -> void:
	_rate = 1.0 / duration
	create_tween().tween_interval(duration)


func _process(delta: float) -> void:
	modulate.a = maxf(modulate.a - _rate * delta, 0.0)
	if _rate > 0.0 and modulate.a == 0.0:
		_rate = 0.0
		faded.emit()
