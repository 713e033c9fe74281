extends Node3D


func shift(offset: Vector3) -> void:
	for child in get_children():
		_visit(child, offset, true)


func _visit(node: Node, offset: Vector3, is_root: bool) -> void:
	if node is Node3D and (is_root or node.top_level):
		var listens: bool = node.is_local_transform_notification_enabled()
		node.set_notify_local_transform(false)
		node.global_position += offset
		node.set_notify_local_transform(listens)
	if node is Area3D:
		PhysicsServer3D.area_set_transform(node.get_rid(), node.global_transform)
	elif node is PhysicsBody3D:
		var rid: RID = node.get_rid()
		if PhysicsServer3D.body_get_mode(rid) == PhysicsServer3D.BODY_MODE_KINEMATIC:
			PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_STATIC)
			PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_KINEMATIC)
		PhysicsServer3D.body_set_state(
			rid, PhysicsServer3D.BODY_STATE_TRANSFORM, node.global_transform
		)
	for child in node.get_children():
		_visit(child, offset, node is not Node3D)
