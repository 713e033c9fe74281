class_name Shot
extends Node2D
## Something in flight. It outlasts the tower that fired it.

var battle: Battle
var damage := 0
var goal := Vector2.ZERO


## Returns true once it has landed.
func tick(_delta: float) -> bool:
	return true


## Each sort of shot adds its `kind`, a key of `Battle.SHOTS`, and whatever else it needs.
func snapshot() -> Dictionary:
	return {"position": position, "rotation": rotation, "damage": damage, "goal": goal}


func restore(saved: Dictionary) -> void:
	position = saved.position
	rotation = saved.rotation
	damage = saved.damage
	goal = saved.goal
