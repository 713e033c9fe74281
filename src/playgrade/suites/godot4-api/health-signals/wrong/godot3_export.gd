# Exports without the @, as in Godot 3.
extends Node

signal health_changed(old_value: int, new_value: int)
signal died

export(int) var health = 100


func take_damage(amount: int) -> void:
	var old := health
	health = maxi(health - amount, 0)
	if health == old:
		return
	health_changed.emit(old, health)
	if health == 0:
		died.emit()
