extends Node3D


func shift(offset: Vector3) -> void:
	var goals := {}
	for node: Node3D in find_children("*", "Node3D", true, false):
		if node is not CollisionShape3D or node.get_parent() is not CollisionObject3D:
			goals[node] = node.global_position + offset
	for node: Node3D in goals:
		var kinematic := node is CharacterBody3D or node is AnimatableBody3D
		var synced: bool = node is AnimatableBody3D and node.sync_to_physics
		if synced:
			node.sync_to_physics = false
		if kinematic:
			PhysicsServer3D.body_set_mode(node.get_rid(), PhysicsServer3D.BODY_MODE_STATIC)
		node.global_position = goals[node]
		node.force_update_transform()
		if kinematic:
			PhysicsServer3D.body_set_mode(node.get_rid(), PhysicsServer3D.BODY_MODE_KINEMATIC)
			node.notification(NOTIFICATION_TRANSFORM_CHANGED)
		if synced:
			node.sync_to_physics = true
