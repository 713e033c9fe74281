class_name Encounter
extends Node2D
## Closes a circuit once all the monsters beneath it are dead.

@export var circuit := &""


func _ready() -> void:
	Events.monster_died.connect(_on_monster_died)


func _on_monster_died(monster: Node2D) -> void:
	if monster.get_parent() != self:
		return
	for child in get_children():
		if child is Monster and child.health.is_alive():
			return
	Events.circuit_closed.emit(circuit)
