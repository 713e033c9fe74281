# Dies only when the damage is exactly the health left.
extends Node

signal health_changed(old_value: int, new_value: int)
signal died

var health := 100


func take_damage(amount: int) -> void:
	var old := health
	health = maxi(health - amount, 0)
	if health == old:
		return
	health_changed.emit(old, health)
	if amount == old:
		died.emit()
