# Tweens the whole colour, easing in, and times the signal separately.
extends Node2D

signal faded


func fade_out(duration: float) -> void:
	modulate.a = 1.0
	var step := create_tween().tween_property(self, "modulate", Color(modulate, 0.0), duration)
	step.set_trans(Tween.TRANS_EXPO).set_ease(Tween.EASE_IN)
	get_tree().create_timer(duration).timeout.connect(faded.emit)
