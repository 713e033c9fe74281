# Casts past the end of the ray.
extends Node2D


func first_hit(from: Vector2, to: Vector2) -> Vector2:
	var query := PhysicsRayQueryParameters2D.create(from, from + from.direction_to(to) * 10000.0)
	var hit := get_world_2d().direct_space_state.intersect_ray(query)
	return to if hit.is_empty() else hit.position
