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


## A joint takes its anchors from where its bodies are when it is connected.
func _rejoin(rig: Node2D, ends: Dictionary) -> void:
	var poses := {}
	for body: RigidBody2D in rig.find_children("*", "RigidBody2D", true, false):
		poses[body] = body.global_transform
		_place(body, _built[body])
	for joint: Joint2D in ends:
		_connect(joint, ends[joint])
	for body: RigidBody2D in poses:
		_place(body, poses[body])


func _connect(joint: Joint2D, bodies: Array) -> void:
	joint.node_b = ^""
	joint.node_a = joint.get_path_to(bodies[0])
	joint.node_b = joint.get_path_to(bodies[1])


func _place(body: RigidBody2D, pose: Transform2D) -> void:
	body.global_transform = pose
	body.force_update_transform()
