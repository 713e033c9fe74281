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
	for other in others:
		var theirs := other.global_transform
		var axes: Array[Vector3] = [
			_nearest(shape, pose, theirs.origin) - theirs.origin,
			_nearest(other.shape, theirs, pose.origin) - pose.origin
		]
		for mine in 3:
			axes.append_array([pose.basis[mine], theirs.basis[mine]])
			for their in 3:
				axes.append(pose.basis[mine].cross(theirs.basis[their]))
		var apart := false
		for axis in axes:
			var unit := axis.normalized()
			var reach := _reach(shape, pose, unit) + _reach(other.shape, theirs, unit)
			apart = apart or absf(unit.dot(pose.origin - theirs.origin)) > reach
		if not apart:
			return true
	return false


func _nearest(shape: Shape3D, pose: Transform3D, point: Vector3) -> Vector3:
	if shape is SphereShape3D:
		return pose.origin
	return pose * (point * pose).clamp(-shape.size / 2, shape.size / 2)


func _reach(shape: Shape3D, pose: Transform3D, axis: Vector3) -> float:
	return shape.radius if shape is SphereShape3D else (axis * pose.basis).abs().dot(shape.size / 2)
