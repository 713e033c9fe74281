# Fetches the space on each tick, and insists on being called during one.
extends Node2D

var _space: PhysicsDirectSpaceState2D


func _physics_process(_delta: float) -> void:
	_space = get_viewport().find_world_2d().direct_space_state


func first_hit(from: Vector2, to: Vector2) -> Vector2:
	assert(Engine.is_in_physics_frame())
	var hit := _space.intersect_ray(PhysicsRayQueryParameters2D.create(from, to))
	if hit and hit["collider"] is CollisionObject2D:
		return hit["position"]
	return to
