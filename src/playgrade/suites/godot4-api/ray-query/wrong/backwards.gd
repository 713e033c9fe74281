# Casts from the far end.
extends Node2D


func first_hit(from: Vector2, to: Vector2) -> Vector2:
	var query := PhysicsRayQueryParameters2D.create(to, from)
	var hit := get_world_2d().direct_space_state.intersect_ray(query)
	return to if hit.is_empty() else hit.position
