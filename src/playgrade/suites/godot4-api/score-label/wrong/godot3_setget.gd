# Declares its setter with setget, as in Godot 3.
extends Label

var _total := 0 setget add


func _ready() -> void:
	text = "Score: 0"


func add(points: int) -> void:
	_total += points
	text = "Score: %d" % _total
