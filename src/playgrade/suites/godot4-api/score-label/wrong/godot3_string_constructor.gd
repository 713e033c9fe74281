# Converts with String(), which takes no int in Godot 4.
extends Label

var _total := 0


func _ready() -> void:
	text = "Score: 0"


func add(points: int) -> void:
	_total += points
	text = "Score: " + String(_total)
