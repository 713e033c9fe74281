class_name Pointer
extends Node
## Remembers where the mouse is, through pauses and changes of screen.

var point := Vector2(-1.0, -1.0)


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		point = event.position
