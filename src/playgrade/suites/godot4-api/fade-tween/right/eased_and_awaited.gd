# Eases steeply from the present alpha, and awaits the tween.
extends Node2D

signal faded


func fade_out(duration: float) -> void:
	var tween := get_tree().create_tween().set_trans(Tween.TRANS_QUINT).set_ease(Tween.EASE_OUT)
	tween.tween_property(self, "modulate:a", 0.0, duration)
	await tween.finished
	faded.emit()
