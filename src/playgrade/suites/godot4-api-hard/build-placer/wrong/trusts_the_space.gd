extends Node3D

const INSET := 0.008


func place(building: StaticBody3D, where: Transform3D) -> bool:
	var others: Array[CollisionShape3D] = []
	for body in get_tree().root.find_children("*", "PhysicsBody3D", true, false):
		if body.collision_layer & building.collision_mask and not _is_doomed(body):
			others.append_array(_colliders(body))
	for own in _colliders(building):
		if _overlaps(_shrunk(own.shape), where * own.transform, others):
			return false
	building.transform = global_transform.affine_inverse() * where
	add_child(building)
	return true


func _colliders(body: Node) -> Array:
	return body.get_children().filter(
		func(child: Node) -> bool: return child is CollisionShape3D and not child.disabled
	)


func _is_doomed(node: Node) -> bool:
	return node != null and (node.is_queued_for_deletion() or _is_doomed(node.get_parent()))


func _shrunk(shape: Shape3D) -> Shape3D:
	var copy: Shape3D = shape.duplicate()
	if copy is BoxShape3D:
		copy.size -= Vector3.ONE * 2 * INSET
	else:
		copy.radius -= INSET
	return copy


func _overlaps(shape: Shape3D, pose: Transform3D, others: Array[CollisionShape3D]) -> bool:
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = shape
	query.transform = pose
	var bodies := others.map(func(other): return other.get_parent())
	return get_world_3d().direct_space_state.intersect_shape(query, 256).any(
		func(hit): return hit.collider in bodies
	)
