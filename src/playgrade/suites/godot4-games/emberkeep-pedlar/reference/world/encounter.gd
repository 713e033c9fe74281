class_name Encounter
extends Node2D
## Closes a circuit once all the monsters beneath it are dead.

@export var circuit := &""

var _left := 0


func _ready() -> void:
	for child in get_children():
		if child is Monster:
			_left += 1
			child.died.connect(_on_monster_died)


func _on_monster_died() -> void:
	_left -= 1
	if _left == 0:
		Events.circuit_closed.emit(circuit)


func _on_restored() -> void:
	_left = get_children().filter(func(child: Node) -> bool: return child is Monster).size()
