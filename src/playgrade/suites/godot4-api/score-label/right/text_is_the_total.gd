# Keeps no variable: it reads the total back from its text.
extends Label


func _init() -> void:
	text = "Score: 0"


func add(points: int) -> void:
	text = "Score: %d" % (text.get_slice(" ", 1).to_int() + points)
