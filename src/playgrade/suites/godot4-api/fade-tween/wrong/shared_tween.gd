# All nodes share one tween, so a fade cancels another node's.
extends Node2D

signal faded

static var tween: Tween


func fade_out(duration: float) -> void:
	if tween:
		tween.kill()
	tween = create_tween()
	tween.tween_property(self, "modulate:a", 0.0, duration).from(1.0)
	tween.finished.connect(faded.emit)
