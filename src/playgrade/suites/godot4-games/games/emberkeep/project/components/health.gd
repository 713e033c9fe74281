class_name Health
extends Node
## Hit points.

signal changed(current: int, maximum: int)
signal depleted

@export var maximum := 1

@onready var current := maximum


func reset(value: int, new_maximum: int) -> void:
	maximum = new_maximum
	current = clampi(value, 0, maximum)
	changed.emit(current, maximum)


func damage(amount: int) -> void:
	if not is_alive():
		return
	reset(current - amount, maximum)
	if current == 0:
		depleted.emit()


func heal(amount: int) -> void:
	if is_alive():
		reset(current + amount, maximum)


func is_alive() -> bool:
	return current > 0


func is_full() -> bool:
	return current == maximum
