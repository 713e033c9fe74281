extends Node3D


func shift(offset: Vector3) -> void:
	var nodes := find_children("*", "Node3D", true, false)
	var synced := nodes.filter(
		func(node: Node) -> bool: return node is AnimatableBody3D and node.sync_to_physics
	)
	for platform: AnimatableBody3D in synced:
		platform.sync_to_physics = false
	_move(nodes, offset)
	for node: Node3D in nodes:
		node.force_update_transform()
		if node is CharacterBody3D or node is AnimatableBody3D:
			PhysicsServer3D.body_set_state(
				node.get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM, node.global_transform
			)
	for platform: AnimatableBody3D in synced:
		platform.sync_to_physics = true


func _move(nodes: Array[Node], offset: Vector3) -> void:
	for node: Node3D in nodes:
		if node.top_level or node.get_parent() == self or node.get_parent() is not Node3D:
			node.global_position += offset
