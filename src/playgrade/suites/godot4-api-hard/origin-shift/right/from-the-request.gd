extends Node3D
## The root of a level that can be moved without disturbing its physics.

# A platform that is synced to physics answers each move by going back to the
# transform that it last got from the server, which after a shift is the old
# place. Until the server next reports to it, its own handling is turned off and
# its moves are passed on from here. Instance id -> local transform.
var _platforms := {}


func shift(offset: Vector3) -> void:
	var nodes: Array[Node3D] = []
	_gather(self, nodes)

	var states: Array[Dictionary] = []
	var synced: Array[AnimatableBody3D] = []
	for node in nodes:
		if node is PhysicsBody3D:
			states.append(_read_body(node as PhysicsBody3D))
		var platform := node as AnimatableBody3D
		if platform != null and platform.sync_to_physics:
			platform.set_notify_local_transform(false)
			synced.append(platform)

	# All other nodes are carried along by their parents.
	for node in nodes:
		var parent := node.get_parent() as Node3D
		if node.top_level or parent == null:
			node.position += offset
		elif parent == self:
			node.position += global_basis.inverse() * offset
	for node in nodes:
		node.force_update_transform()

	for state in states:
		_teleport(state)
	for state in states:
		if state["asleep"]:
			PhysicsServer3D.body_set_state(state["rid"], PhysicsServer3D.BODY_STATE_SLEEPING, true)

	for platform in synced:
		_platforms[platform.get_instance_id()] = platform.transform
	if not _platforms.is_empty():
		_set_watching(true)
		_schedule_forwarding(Engine.is_in_physics_frame())
	reset_physics_interpolation()


func _exit_tree() -> void:
	# Platforms set themselves up again when they next enter the tree.
	_platforms.clear()
	_set_watching(false)


func _gather(node: Node, nodes: Array[Node3D]) -> void:
	for child in node.get_children(true):
		if child is Node3D:
			nodes.append(child as Node3D)
		_gather(child, nodes)


func _read_body(body: PhysicsBody3D) -> Dictionary:
	var rid := body.get_rid()
	var mode := PhysicsServer3D.body_get_mode(rid)
	var asleep := false
	if mode >= PhysicsServer3D.BODY_MODE_RIGID:
		asleep = PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_SLEEPING)
	return {
		"body": body,
		"rid": rid,
		"mode": mode,
		"asleep": asleep,
		"node_origin": body.global_position,
		"transform": PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM),
		"linear": PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY),
		"angular": PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY),
	}


func _teleport(state: Dictionary) -> void:
	var body: PhysicsBody3D = state["body"]
	var rid: RID = state["rid"]
	if state["mode"] == PhysicsServer3D.BODY_MODE_KINEMATIC:
		# A kinematic body takes a new transform as a motion, except the first one
		# after a change of mode. Going by way of static would upset some areas.
		var place: Transform3D = state["transform"]
		var node_origin: Vector3 = state["node_origin"]
		place.origin = body.global_position + (place.origin - node_origin)
		PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_RIGID)
		PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_KINEMATIC)
		PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM, place)
		# Riders read this velocity in this tick. Set this way, it does not persist.
		if PhysicsServer3D.body_get_space(rid).is_valid():
			var direct := PhysicsServer3D.body_get_direct_state(rid)
			if direct != null:
				direct.linear_velocity = state["linear"]
				direct.angular_velocity = state["angular"]
	PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM, body.global_transform)


func _set_watching(watching: bool) -> void:
	var tree := get_tree()
	if watching == tree.physics_frame.is_connected(_on_shift_tick):
		return
	if watching:
		tree.physics_frame.connect(_on_shift_tick)
		tree.process_frame.connect(_on_shift_frame)
	else:
		tree.physics_frame.disconnect(_on_shift_tick)
		tree.process_frame.disconnect(_on_shift_frame)


func _on_shift_tick() -> void:
	_schedule_forwarding(true)


func _on_shift_frame() -> void:
	_schedule_forwarding(false)


# Once after the nodes' own processing, and once more after the tweens.
func _schedule_forwarding(in_physics: bool) -> void:
	if not is_inside_tree():
		return
	_forward_moves()
	if _platforms.is_empty():
		_set_watching(false)
		return
	_forward_moves.call_deferred()
	get_tree().create_timer(0.0, true, in_physics).timeout.connect(_forward_moves, CONNECT_DEFERRED)


func _forward_moves() -> void:
	for id: int in _platforms.keys():
		var platform := instance_from_id(id) as AnimatableBody3D
		if (
			platform == null
			or not platform.is_inside_tree()
			or not platform.sync_to_physics
			or platform.is_local_transform_notification_enabled()
		):
			_platforms.erase(id)
			continue
		var resting: Transform3D = _platforms[id]
		if platform.transform != resting:
			PhysicsServer3D.body_set_state(
				platform.get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM, platform.global_transform)
			platform.transform = resting
