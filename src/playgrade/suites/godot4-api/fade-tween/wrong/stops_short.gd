# Ends at an alpha of 0.1.
extends Node2D

signal faded


func fade_out(duration: float) -> void:
	var tween := create_tween()
	tween.tween_property(self, "modulate:a", 0.1, duration).from(1.0)
	tween.finished.connect(faded.emit)
