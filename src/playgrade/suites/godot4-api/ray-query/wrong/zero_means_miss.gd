# Takes a hit at (0, 0) for a miss.
extends Node2D


func first_hit(from: Vector2, to: Vector2) -> Vector2:
	var query := PhysicsRayQueryParameters2D.create(from, to)
	var hit := get_world_2d().direct_space_state.intersect_ray(query)
	var point: Vector2 = hit.get("position", Vector2.ZERO)
	return point if point else to
