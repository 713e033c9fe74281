# Never clears its busy flag.
extends Node2D

signal faded

var _busy := false


func fade_out(duration: float) -> void:
	if _busy:
		return
	_busy = true
	var tween := create_tween()
	tween.tween_property(self, "modulate:a", 0.0, duration).from(1.0)
	tween.finished.connect(faded.emit)
