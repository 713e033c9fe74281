# Blinks by itself, with no AnimationPlayer.
extends Node2D

var _time := 0.0


func _process(delta: float) -> void:
	_time += delta
	visible = fmod(_time, 1.0) < 0.5
