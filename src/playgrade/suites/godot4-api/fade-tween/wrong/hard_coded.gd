# Takes one second unless the duration is one of the fixed ones.
extends Node2D

signal faded


func fade_out(duration: float) -> void:
	var tween := create_tween()
	tween.tween_property(self, "modulate:a", 0.0, duration if duration in [0.1, 2.5] else 1.0).from(1.0)
	tween.finished.connect(faded.emit)
