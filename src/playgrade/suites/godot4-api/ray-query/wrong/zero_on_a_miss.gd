# Returns (0, 0) when nothing is hit.
extends Node2D


func first_hit(from: Vector2, to: Vector2) -> Vector2:
	var query := PhysicsRayQueryParameters2D.create(from, to)
	var hit := get_world_2d().direct_space_state.intersect_ray(query)
	return Vector2.ZERO if hit.is_empty() else hit.position
