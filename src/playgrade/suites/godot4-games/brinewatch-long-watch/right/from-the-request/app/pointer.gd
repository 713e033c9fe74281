class_name Pointer
extends Node
## Remembers where the mouse is, through pauses and changes of screen.

const GRAIN := 1.0 / 16.0

var place := -Vector2.ONE


## Where an event happened, without the rounding errors that come of stretching the window.
static func place_of(event: InputEventMouse) -> Vector2:
	return event.position.snappedf(GRAIN)


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		place = place_of(event)
