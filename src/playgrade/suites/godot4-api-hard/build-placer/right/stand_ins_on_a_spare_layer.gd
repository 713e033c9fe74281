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
	var stand_in := StaticBody3D.new()
	stand_in.collision_layer = 1 << 31
	stand_in.top_level = true
	for other in others:
		var copy := CollisionShape3D.new()
		copy.shape = other.shape
		copy.transform = other.global_transform
		stand_in.add_child(copy)
	var cast := ShapeCast3D.new()
	cast.shape = shape
	cast.top_level = true
	cast.transform = pose
	cast.target_position = Vector3.ZERO
	cast.collision_mask = 1 << 31
	add_child(stand_in)
	add_child(cast)
	cast.force_shapecast_update()
	var touches := cast.is_colliding()
	cast.free()
	stand_in.free()
	return touches
