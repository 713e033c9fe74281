# Redraws from a setter, and refers to its own class_name.
class_name ScoreLabel
extends Label

const FORMAT := "Score: %d"

var score := 0:
	set(value):
		score = value
		text = ScoreLabel.FORMAT % score


func _enter_tree() -> void:
	score = 0


func add(points: int) -> void:
	score += points
