# Rewrites its text on every frame.
extends Label

var score := 0


func _process(_delta: float) -> void:
	text = "Score: " + str(score)


func add(points: int) -> void:
	score += points
