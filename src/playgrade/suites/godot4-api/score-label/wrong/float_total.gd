# Keeps a float, which prints as 5.0.
extends Label

var _total := 0.0


func _ready() -> void:
	text = "Score: 0"


func add(points: int) -> void:
	_total += points
	text = "Score: " + str(_total)
