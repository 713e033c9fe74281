extends RefCounted
## Takes jointed 2D rigs out of the scene, and puts them back as they were.
##
## The engine makes a joint anew whenever it or one of its bodies leaves the
## tree, from wherever the bodies then are. So each joint is remade here with
## its bodies put, on the physics server only, where they were when it was built.


class Link:
	extends RefCounted

	var joint: Joint2D
	var a: PhysicsBody2D
	var b: PhysicsBody2D
	var path_a: NodePath
	var path_b: NodePath
	var joint_pose: Transform2D
	var pose_a: Transform2D
	var pose_b: Transform2D

	func exists() -> bool:
		return is_instance_valid(joint) and is_instance_valid(a) and is_instance_valid(b)


var _links := {} # Rig's instance id -> Array[Link].
var _stashed := {} # Rig's instance id -> what restore() needs.


func adopt(rig: Node2D) -> void:
	var links: Array[Link] = []
	for node in _nodes_of(rig):
		var joint := node as Joint2D
		if joint == null:
			continue
		var link := Link.new()
		link.joint = joint
		link.a = joint.get_node_or_null(joint.node_a) as PhysicsBody2D
		link.b = joint.get_node_or_null(joint.node_b) as PhysicsBody2D
		if link.exists():
			link.joint_pose = joint.global_transform
			link.pose_a = link.a.global_transform
			link.pose_b = link.b.global_transform
			links.append(link)
	_links[rig.get_instance_id()] = links


func stash(rig: Node2D) -> void:
	var parent := rig.get_parent()
	if parent == null:
		return
	var links := _live_links(rig)
	_stashed[rig.get_instance_id()] = {
		"parent": parent,
		"index": rig.get_index(),
		"links": links,
		"bodies": _save_bodies(rig),
	}
	parent.remove_child(rig)


func restore(rig: Node2D) -> void:
	var record: Dictionary = _stashed.get(rig.get_instance_id(), {})
	if record.is_empty() or not is_instance_valid(record["parent"]):
		return
	_stashed.erase(rig.get_instance_id())
	var parent: Node = record["parent"]
	parent.add_child(rig)
	parent.move_child(rig, mini(record["index"], parent.get_child_count() - 1))
	_rebuild(record["links"], record["bodies"])


func regroup(rig: Node2D, body: RigidBody2D, group: Node2D) -> void:
	if body.get_parent() == group:
		return
	var bodies := _save_bodies(rig)
	var affected: Array[Link] = []
	for link in _live_links(rig):
		if _holds(body, link.a) or _holds(body, link.b) or _holds(body, link.joint):
			affected.append(link)
			_unhook(link)
	body.reparent(group, true)
	_rebuild(affected, bodies)


func _holds(branch: Node, node: Node) -> bool:
	return branch == node or branch.is_ancestor_of(node)


## Children come before their parents: the order in which the engine makes joints.
func _nodes_of(node: Node) -> Array[Node]:
	var nodes: Array[Node] = []
	for child in node.get_children():
		nodes.append_array(_nodes_of(child))
	nodes.append(node)
	return nodes


## The links that the game has not broken since, with their paths noted.
func _live_links(rig: Node2D) -> Array[Link]:
	var links: Array[Link] = []
	for link: Link in _links.get(rig.get_instance_id(), []):
		if not link.exists() or not link.joint.is_inside_tree():
			continue
		link.path_a = link.joint.node_a
		link.path_b = link.joint.node_b
		if link.joint.get_node_or_null(link.path_a) == link.a and link.joint.get_node_or_null(link.path_b) == link.b:
			links.append(link)
	return links


func _save_bodies(rig: Node2D) -> Array[Dictionary]:
	var states: Array[Dictionary] = []
	for node in _nodes_of(rig):
		var body := node as PhysicsBody2D
		if body != null:
			body.force_update_transform()
			states.append({
				"body": body,
				"pose": _pose_of(body),
				"asleep": PhysicsServer2D.body_get_state(body.get_rid(), PhysicsServer2D.BODY_STATE_SLEEPING),
			})
	return states


func _rebuild(links: Array, bodies: Array) -> void:
	var present: Array[Dictionary] = []
	for state: Dictionary in bodies:
		if is_instance_valid(state["body"]) and state["body"].is_inside_tree():
			state["body"].force_update_transform()
			present.append(state)

	for link: Link in links:
		if link.exists() and link.joint.is_inside_tree() and link.a.is_inside_tree() and link.b.is_inside_tree():
			_remake(link)

	# Velocities stay on the server throughout. Placing a body wakes it and its
	# neighbours, so sleep comes last.
	for state in present:
		if _pose_of(state["body"]) != state["pose"]:
			_place(state["body"], state["pose"])
	for state in present:
		if state["asleep"] and state["body"] is RigidBody2D:
			PhysicsServer2D.body_set_state(state["body"].get_rid(), PhysicsServer2D.BODY_STATE_SLEEPING, true)


func _remake(link: Link) -> void:
	var joint := link.joint
	_unhook(link)

	var joint_local := joint.transform
	var joint_moved := not joint.global_transform.is_equal_approx(link.joint_pose)
	if joint_moved:
		joint.global_transform = link.joint_pose
	link.a.force_update_transform()
	link.b.force_update_transform()
	var now_a := _pose_of(link.a)
	var now_b := _pose_of(link.b)
	_place(link.a, link.pose_a)
	_place(link.b, link.pose_b)

	joint.node_a = _path(joint, link.path_a, link.a)
	joint.node_b = _path(joint, link.path_b, link.b)

	_place(link.a, now_a)
	_place(link.b, now_b)
	if joint_moved:
		joint.transform = joint_local


func _unhook(link: Link) -> void:
	link.joint.node_a = NodePath()
	link.joint.node_b = NodePath()


func _path(joint: Joint2D, old_path: NodePath, body: Node) -> NodePath:
	return old_path if joint.get_node_or_null(old_path) == body else joint.get_path_to(body)


func _pose_of(body: PhysicsBody2D) -> Transform2D:
	return PhysicsServer2D.body_get_state(body.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM)


func _place(body: PhysicsBody2D, pose: Transform2D) -> void:
	var rid := body.get_rid()
	if PhysicsServer2D.body_get_mode(rid) == PhysicsServer2D.BODY_MODE_KINEMATIC:
		# A kinematic body takes a transform at once only when it has just become one.
		PhysicsServer2D.body_set_mode(rid, PhysicsServer2D.BODY_MODE_STATIC)
		PhysicsServer2D.body_set_mode(rid, PhysicsServer2D.BODY_MODE_KINEMATIC)
	PhysicsServer2D.body_set_state(rid, PhysicsServer2D.BODY_STATE_TRANSFORM, pose)
