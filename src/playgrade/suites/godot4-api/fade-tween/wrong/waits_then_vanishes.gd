# Stays opaque, then drops to 0 at the end.
extends Node2D

signal faded


func fade_out(duration: float) -> void:
	var tween := create_tween()
	tween.tween_property(self, "modulate:a", 0.0, 0.0).set_delay(duration)
	tween.finished.connect(faded.emit)
