# Passes the two points straight to intersect_ray, as in Godot 3.
extends Node2D


func first_hit(from: Vector2, to: Vector2) -> Vector2:
	var hit := get_world_2d().direct_space_state.intersect_ray(from, to)
	return to if hit.is_empty() else hit.position
