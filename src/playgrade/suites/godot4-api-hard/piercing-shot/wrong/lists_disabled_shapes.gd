extends Node3D


func pierce(from: Vector3, to: Vector3, mask: int) -> Array:
	var hits := []
	for collider in _candidates(from, to, mask):
		var distance := _distance(collider, from, to)
		if distance >= 0:
			hits.append({"shape": collider, "distance": distance})
	hits.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.distance < b.distance)
	return hits


func _candidates(from: Vector3, to: Vector3, mask: int) -> Array[CollisionShape3D]:
	var found: Array[CollisionShape3D] = []
	var ray := PhysicsRayQueryParameters3D.create(from, to, mask)
	ray.collide_with_areas = true
	ray.hit_from_inside = true
	var hit := get_world_3d().direct_space_state.intersect_ray(ray)
	while hit:
		for id: int in hit.collider.get_shape_owners():
			found.append(hit.collider.shape_owner_get_owner(id))
		ray.exclude += [hit.rid]
		hit = get_world_3d().direct_space_state.intersect_ray(ray)
	return found


## A ray can exclude whole bodies only, so each shape is tried alone, in a space of its own.
func _distance(collider: CollisionShape3D, from: Vector3, to: Vector3) -> float:
	var space := PhysicsServer3D.space_create()
	var body := PhysicsServer3D.body_create()
	PhysicsServer3D.body_add_shape(body, collider.shape.get_rid(), collider.global_transform)
	PhysicsServer3D.body_set_space(body, space)
	var ray := PhysicsRayQueryParameters3D.create(from, to)
	ray.hit_from_inside = true
	var hit := PhysicsServer3D.space_get_direct_state(space).intersect_ray(ray)
	PhysicsServer3D.free_rid(body)
	PhysicsServer3D.free_rid(space)
	return from.distance_to(hit.position) if hit else -1.0
