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
			_teleport(node)
	for platform: AnimatableBody3D in synced:
		platform.sync_to_physics = false


func _move(nodes: Array[Node], offset: Vector3) -> void:
	for node: Node3D in nodes:
		if node.top_level or node.get_parent() == self or node.get_parent() is not Node3D:
			node.global_position += offset


## A kinematic body would travel there during the next step, and fling its riders.
func _teleport(body: PhysicsBody3D) -> void:
	var rid := body.get_rid()
	PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_KINEMATIC)
	PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM, body.global_transform)
