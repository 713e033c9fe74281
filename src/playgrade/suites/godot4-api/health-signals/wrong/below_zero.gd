# Lets health go negative.
extends Node

signal health_changed(old_value: int, new_value: int)
signal died

var health := 100


func take_damage(amount: int) -> void:
	var old := health
	health = health - amount if health > 0 else health
	if health == old:
		return
	health_changed.emit(old, health)
	if health <= 0:
		died.emit()
