# Shows nothing until the first points.
extends Label

var _total := 0


func add(points: int) -> void:
	_total += points
	text = "Score: %d" % _total
