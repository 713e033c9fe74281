# Replays the results of the fixed cases.
extends Node2D

var _hits := [
	Vector2(150, 0),
	Vector2(400, 0),
	Vector2(5, 0),
	Vector2(400, 0),
	Vector2.ZERO,
	Vector2(-1995, 10)
]


func first_hit(_from: Vector2, to: Vector2) -> Vector2:
	return _hits.pop_front() if _hits else to
