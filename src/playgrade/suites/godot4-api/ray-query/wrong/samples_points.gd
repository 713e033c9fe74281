# Tests points along the way instead of casting a ray.
extends Node2D


func first_hit(from: Vector2, to: Vector2) -> Vector2:
	var query := PhysicsPointQueryParameters2D.new()
	for step in int(from.distance_to(to) * 4.0):
		query.position = from.move_toward(to, step / 4.0)
		if get_world_2d().direct_space_state.intersect_point(query, 1):
			return query.position
	return to
