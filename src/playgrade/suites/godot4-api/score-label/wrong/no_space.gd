# Leaves out the space after the colon.
extends Label

var _total := 0


func _ready() -> void:
	text = "Score: 0"


func add(points: int) -> void:
	_total += points
	text = "Score:%d" % _total
