class_name SecretRoom
extends Node2D
## Hides all that is beneath it until its circuit is closed. Its tile layers, which must line up
## with the level's, then take the place of any wall that the level has in the same cells.

@export var circuit := &""
## What the camera may also show once the room is found, in the level's pixels.
@export var bounds := Rect2i()

@onready var _memory: Memory = $Memory


func _ready() -> void:
	hide()
	Events.circuit_closed.connect(_on_circuit_closed)


func cells() -> Array[Vector2i]:
	var used: Array[Vector2i] = []
	for child in get_children():
		if child is TileMapLayer:
			used.append_array(child.get_used_cells())
	return used


func _on_circuit_closed(closed: StringName) -> void:
	if closed == circuit and not visible:
		_memory.record()
		_reveal()


func _reveal() -> void:
	show()
	Events.secret_revealed.emit(self)
