# Redraws before it adds.
extends Label

var _total := 0


func _ready() -> void:
	text = "Score: 0"


func add(points: int) -> void:
	text = "Score: %d" % _total
	_total += points
