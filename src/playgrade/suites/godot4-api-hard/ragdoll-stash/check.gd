static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 3:
		cases.append(
			{
				"pose":
				Transform2D(rng.randf_range(-0.4, 0.4), Vector2(rng.randi_range(0, 300), 50)),
				"joints_first": index == 1,
				"spring": index > 0,
				"swing": rng.randi_range(20, 30)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://rig_stash.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "rig_stash.gd must be a script that extends RefCounted"
	var stash: Object = answer.new()
	for case: Dictionary in cases:
		await _ticks(stage, 1)
		var twin := _rig(stage, case, 2)
		var rig := _rig(stage, case, 1)
		var nodes := rig.find_children("*", "", true, false)
		var bodies := rig.find_children("*", "RigidBody2D", false, false)
		var twins := twin.find_children("*", "RigidBody2D", false, false)
		var group: Node2D = rig.get_node("Group")
		var settings := _settings(rig)
		stash.call("adopt", rig)
		var film := []
		var behind := 0
		var last := "adopt"
		for tick: int in case.swing + 72:
			film.append(_poses(twins))
			var since: int = tick - case.swing
			if since in [15, 25, 50]:
				var body: Node = bodies[int(since == 25)]
				var parent := rig if since == 50 else group
				stash.call("regroup", rig, body, parent)
				last = "regroup"
				if body.get_parent() != parent or _settings(rig) != settings:
					return "a regrouped body should have its new parent and its joints, but has not"
			if since in [0, 36]:
				stash.call("stash", rig)
			if since in [0, 1, 2, 3, 4, 36, 37, 38, 39, 40]:
				if rig.is_inside_tree():
					return "a stashed rig should be out of the scene tree, but is in it"
				behind += 1
			elif since in [5, 41]:
				stash.call("restore", rig)
				last = "restore"
				if (
					rig.get_parent() != stage
					or not nodes.all(rig.is_ancestor_of)
					or _settings(rig) != settings
				):
					return "a restored rig should have its parent, nodes and joint settings, but differs"
			else:
				var poses := _poses(bodies)
				for index in poses.size():
					var want: Transform2D = film[tick - behind][index]
					var gap: float = want.origin.distance_to(poses[index].origin)
					var turn := absf(want.x.angle_to(poses[index].x))
					if not (gap <= 3 and turn <= 0.1):
						return (
							"after %s, body %d should move as before, but is %.1f px and %.2f rad off"
							% [last, index, gap, turn]
						)
			await _ticks(stage, 1)
		rig.free()
		twin.free()
	return passed


static func _poses(bodies: Array) -> Array:
	return bodies.map(func(body: Node2D) -> Transform2D: return body.get_global_transform())


static func _settings(rig: Node2D) -> Array:
	var settings := []
	for joint: Joint2D in rig.find_children("*", "Joint2D", false, false):
		settings.append([joint.node_a, joint.node_b].map(joint.get_node_or_null))
		settings.append(["softness", "length", "rest_length", "stiffness"].map(joint.get))
	return settings


static func _rig(stage: Node2D, case: Dictionary, layer: int) -> Node2D:
	var rig := Node2D.new()
	rig.transform = case.pose
	for index in 3:
		var body: PhysicsBody2D = RigidBody2D.new() if index else StaticBody2D.new()
		body.name = "Body%d" % index
		body.position.x = 90 * index
		body.collision_layer = layer
		body.collision_mask = 0
		var collider := CollisionShape2D.new()
		collider.shape = RectangleShape2D.new()
		collider.shape.size = Vector2(80, 80)
		body.add_child(collider)
		rig.add_child(body)
	for index in 2:
		var springy: bool = case.spring and index == 1
		var joint: Joint2D = DampedSpringJoint2D.new() if springy else PinJoint2D.new()
		joint.position.x = 90 * index + (20 if springy else 30)
		joint.rotation = -PI / 2 if springy else 0.0
		joint.node_a = "../Body%d" % index
		joint.node_b = "../Body%d" % (index + 1)
		rig.add_child(joint)
		if case.joints_first:
			rig.move_child(joint, index)
	var group := Node2D.new()
	group.name = "Group"
	group.transform = Transform2D(0.7, Vector2(30, -20))
	group.add_child(Node2D.new())
	group.get_child(0).name = "Body2"
	rig.add_child(group)
	stage.add_child(rig)
	return rig


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
