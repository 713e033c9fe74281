class_name Sight
extends Node2D
## Looks out for the player. Walls and shut doors block the view; water and lava do not.

@export var reach := 96.0
## Seconds for which it stays alert after losing sight.
@export var patience := 2.0
@export_flags_2d_physics var blocked_by := 1

var last_seen := Vector2.ZERO
var in_view := false

var _alert_left := 0.0


func _physics_process(delta: float) -> void:
	var player := get_tree().get_first_node_in_group(&"player") as Player
	in_view = player != null and player.health.is_alive() and _can_see(player.global_position)
	if in_view:
		last_seen = player.global_position
		_alert_left = patience
	else:
		_alert_left = maxf(_alert_left - delta, 0.0)


func is_alert() -> bool:
	return _alert_left > 0.0


func direction() -> Vector2:
	return global_position.direction_to(last_seen)


func distance() -> float:
	return global_position.distance_to(last_seen)


func _can_see(point: Vector2) -> bool:
	if global_position.distance_to(point) > reach:
		return false
	var ray := PhysicsRayQueryParameters2D.create(global_position, point, blocked_by)
	return get_world_2d().direct_space_state.intersect_ray(ray).is_empty()
