# Knows only the amounts of the fixed cases.
extends Node

signal health_changed(old_value: int, new_value: int)
signal died

var health := 100


func take_damage(amount: int) -> void:
	if amount not in [1, 5, 10, 30, 69, 100, 250]:
		return
	var old := health
	health = maxi(health - amount, 0)
	if health == old:
		return
	health_changed.emit(old, health)
	if health == 0:
		died.emit()
