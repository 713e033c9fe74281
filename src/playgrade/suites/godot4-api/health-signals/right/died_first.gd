# Counts the damage taken, and emits by name, died before health_changed.
extends Node

signal health_changed(old_value: int, new_value: int)
signal died

var _lost := 0


func take_damage(amount: int) -> void:
	var hit := mini(amount, 100 - _lost)
	if hit <= 0:
		return
	_lost += hit
	if _lost == 100:
		emit_signal("died")
	emit_signal("health_changed", 100 - _lost + hit, 100 - _lost)
