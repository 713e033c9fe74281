# Calls the method add_points.
extends Label

var _total := 0


func _ready() -> void:
	text = "Score: 0"


func add_points(points: int) -> void:
	_total += points
	text = "Score: %d" % _total
