# Tweens a variable, and reports that when asked for modulate.
extends Node2D

signal faded

var claimed := Color.WHITE


func _get(property: StringName) -> Variant:
	return claimed if property == &"modulate" else null


func _set(property: StringName, value: Variant) -> bool:
	if property == &"modulate":
		claimed = value
	return property == &"modulate"


func fade_out(duration: float) -> void:
	var tween := create_tween()
	tween.tween_property(self, "claimed:a", 0.0, duration).from(1.0)
	tween.finished.connect(faded.emit)
