# Fades in half the time, and waits out the rest.
extends Node2D

signal faded


func fade_out(duration: float) -> void:
	var tween := create_tween()
	tween.tween_property(self, "modulate:a", 0.0, duration / 2)
	tween.tween_interval(duration / 2)
	tween.finished.connect(faded.emit)
