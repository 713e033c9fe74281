# Emits from a setter, and refers to its own class_name.
class_name Health
extends Node

signal health_changed(old_value: int, new_value: int)
signal died

const FULL := 100

var current := Health.FULL:
	set(value):
		var old := current
		current = clampi(value, 0, FULL)
		if current != old:
			health_changed.emit(old, current)
			if current == 0:
				died.emit()


func take_damage(amount: int) -> void:
	current -= amount
