class_name Blast
extends Node2D
## Strikes every hurtbox in a circle, once, unless it is behind cover.

const MOST_TARGETS := 64

@export_flags_2d_physics var targets := 48
@export_flags_2d_physics var cover := 1


func go_off(stats: BombStats) -> void:
	var circle := CircleShape2D.new()
	circle.radius = stats.radius
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = circle
	query.transform = global_transform
	query.collision_mask = targets
	query.collide_with_areas = true
	query.collide_with_bodies = false
	for found in get_world_2d().direct_space_state.intersect_shape(query, MOST_TARGETS):
		var target := found.collider as Hurtbox
		if target and reaches(target.global_position):
			var attack := stats.against_player if target.owner is Player else stats.against_monsters
			target.receive(attack, global_position)


func reaches(point: Vector2) -> bool:
	var ray := PhysicsRayQueryParameters2D.create(global_position, point, cover)
	return get_world_2d().direct_space_state.intersect_ray(ray).is_empty()
