# Asks the physics server, reuses one query, and includes areas.
class_name LineOfSight
extends Node2D

var _query := PhysicsRayQueryParameters2D.new()


func first_hit(from: Vector2, to: Vector2) -> Vector2:
	_query.from = from
	_query.to = to
	_query.collide_with_areas = true
	_query.hit_from_inside = true
	var space := PhysicsServer2D.space_get_direct_state(get_world_2d().space)
	return space.intersect_ray(_query).get("position", to)
