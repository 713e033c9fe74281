class_name Shot
extends Node2D
## Something in flight. It outlasts the tower that fired it.

var battle: Battle
var damage := 0
var goal := Vector2.ZERO


## Returns true once it has landed.
func tick(_delta: float) -> bool:
	return true


func capture() -> Dictionary:
	return {
		"scene": scene_file_path,
		"position": position,
		"rotation": rotation,
		"damage": damage,
		"goal": goal,
	}


func restore(state: Dictionary) -> void:
	position = state.position
	rotation = state.rotation
	damage = state.damage
	goal = state.goal
