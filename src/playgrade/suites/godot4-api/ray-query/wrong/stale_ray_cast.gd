# Reads a RayCast2D without updating it.
extends Node2D

var _ray := RayCast2D.new()


func _ready() -> void:
	add_child(_ray)


func first_hit(from: Vector2, to: Vector2) -> Vector2:
	_ray.global_position = from
	_ray.target_position = _ray.to_local(to)
	return _ray.get_collision_point() if _ray.is_colliding() else to
