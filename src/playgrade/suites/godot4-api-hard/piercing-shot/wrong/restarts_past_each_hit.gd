extends Node3D


func pierce(from: Vector3, to: Vector3, mask: int) -> Array:
	var hits := []
	var ray := PhysicsRayQueryParameters3D.create(from, to, mask)
	ray.collide_with_areas = true
	ray.hit_back_faces = false
	var hit := get_world_3d().direct_space_state.intersect_ray(ray)
	while hit:
		var shape = hit.collider.shape_owner_get_owner(hit.collider.shape_find_owner(hit.shape))
		hits.append({"shape": shape, "distance": from.distance_to(hit.position)})
		ray.from = hit.position.move_toward(to, 0.001)
		hit = get_world_3d().direct_space_state.intersect_ray(ray)
	return hits
