extends Node3D


func pierce(from: Vector3, to: Vector3, mask: int) -> Array:
	var room := SubViewport.new()
	room.own_world_3d = true
	add_child(room)
	var originals := {}
	for collider: CollisionShape3D in get_tree().root.find_children(
		"*", "CollisionShape3D", true, false
	):
		if collider.get_parent().collision_layer & mask and not collider.disabled:
			var body := StaticBody3D.new()
			body.shape_owner_add_shape(body.create_shape_owner(body), collider.shape)
			body.transform = collider.global_transform
			room.add_child(body)
			originals[body] = collider
	var ray := RayCast3D.new()
	ray.position = from
	ray.target_position = to - from
	ray.hit_from_inside = true
	room.add_child(ray)
	var hits := []
	ray.force_raycast_update()
	while ray.is_colliding():
		hits.append(
			{
				"shape": originals[ray.get_collider()],
				"distance": from.distance_to(ray.get_collision_point())
			}
		)
		ray.add_exception(ray.get_collider())
		ray.force_raycast_update()
	room.free()
	return hits
