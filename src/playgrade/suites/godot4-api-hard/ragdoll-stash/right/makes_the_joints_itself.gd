extends RefCounted

var _built := {}
var _parents := {}


func adopt(rig: Node2D) -> void:
	for body: Node2D in rig.find_children("*", "RigidBody2D", true, false):
		_built[body] = body.global_transform


func stash(rig: Node2D) -> void:
	_parents[rig] = rig.get_parent()
	rig.get_parent().remove_child(rig)


func restore(rig: Node2D) -> void:
	_parents[rig].add_child(rig)
	_rejoin(rig, _ends(rig))


func regroup(rig: Node2D, body: RigidBody2D, group: Node2D) -> void:
	var ends := _ends(rig)
	body.reparent(group)
	_rejoin(rig, ends)


func _ends(rig: Node2D) -> Dictionary:
	var ends := {}
	for joint: Joint2D in rig.find_children("*", "Joint2D", true, false):
		ends[joint] = [joint.get_node(joint.node_a), joint.get_node(joint.node_b)]
	return ends


func _rejoin(_rig: Node2D, ends: Dictionary) -> void:
	for joint: Joint2D in ends:
		var bodies: Array = ends[joint]
		_connect(joint, bodies)
		for body: PhysicsBody2D in bodies:
			_place(body, _built.get(body, body.global_transform))
		var rid := joint.get_rid()
		if joint is PinJoint2D:
			PhysicsServer2D.joint_make_pin(
				rid, joint.global_position, bodies[0].get_rid(), bodies[1].get_rid()
			)
		else:
			var end := joint.to_global(Vector2(0, joint.length))
			PhysicsServer2D.joint_make_damped_spring(
				rid, joint.global_position, end, bodies[0].get_rid(), bodies[1].get_rid()
			)
			PhysicsServer2D.damped_spring_joint_set_param(
				rid, PhysicsServer2D.DAMPED_SPRING_STIFFNESS, joint.stiffness
			)
			PhysicsServer2D.damped_spring_joint_set_param(
				rid, PhysicsServer2D.DAMPED_SPRING_DAMPING, joint.damping
			)
		for body: PhysicsBody2D in bodies:
			_place(body, body.global_transform)


func _connect(joint: Joint2D, bodies: Array) -> void:
	joint.node_b = ^""
	joint.node_a = joint.get_path_to(bodies[0])
	joint.node_b = joint.get_path_to(bodies[1])


func _place(body: PhysicsBody2D, pose: Transform2D) -> void:
	PhysicsServer2D.body_set_state(body.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, pose)
