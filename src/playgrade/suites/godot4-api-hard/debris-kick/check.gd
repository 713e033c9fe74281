const STORIES := ["old", "new", "unfrozen", "made heavier", "given a shape"]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 20:
		var shapes := []
		for shape in 1 + index % 3:
			shapes.append(
				{
					"kind": (index + shape) % 4,
					"pose": Transform3D(Basis.from_euler(_vector(rng)), _vector(rng)),
					"radius": rng.randf_range(0.2, 0.5),
					"height": rng.randf_range(1.2, 2)
				}
			)
		var kicks := []
		for _kick in 1 + index % 2:
			kicks.append([_vector(rng) * 3, _vector(rng)])
		cases.append(
			{
				"story": STORIES[index % 5],
				"shapes": shapes,
				"kicks": kicks,
				"mass": rng.randf_range(4, 12),
				"pose": Transform3D(Basis.from_euler(_vector(rng)), _vector(rng) * 5),
				"centre": _vector(rng) / 2 if index % 7 == 6 else Vector3.ZERO,
				"rate": 120 if index > 15 else 60
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://kicker.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "kicker.gd must be a script that extends RefCounted"
	for case: Dictionary in cases:
		Engine.physics_ticks_per_second = case.rate
		var twin := _body(case)
		var body := _body(case)
		var last := body.get_child(-1)
		stage.add_child(twin)
		body.freeze = case.story == "unfrozen"
		body.mass = 1 if case.story == "made heavier" else case.mass
		if case.story == "given a shape":
			body.remove_child(last)
		if case.story != "new":
			stage.add_child(body)
		await _ticks(stage, 3)
		match case.story:
			"new":
				stage.add_child(body)
			"unfrozen":
				body.freeze = false
			"made heavier":
				body.mass = case.mass
			"given a shape":
				body.add_child(last)
		for moved: RigidBody3D in [body, twin]:
			moved.linear_velocity = Vector3(0.1, 0, 0)
		for kick: Array in case.kicks:
			twin.apply_impulse(kick[0], kick[1])
			answer.call("kick", body, kick[0], case.pose.origin + kick[1])
		for ticks: int in [1, 3]:
			await _ticks(stage, ticks)
			for property: String in ["linear_velocity", "angular_velocity"]:
				var want: Vector3 = twin.get(property)
				var seen: Vector3 = body.get(property)
				if not want.distance_to(seen) <= 0.03 * want.length() + 0.001:
					return (
						"the %s of a body that is %s (%s) should be %.3v, but is %.3v"
						% [property, case.story, ", ".join(case.shapes.map(_kind)), want, seen]
					)
		for setting: String in [
			"mass",
			"inertia",
			"center_of_mass_mode",
			"constant_force",
			"constant_torque",
			"custom_integrator"
		]:
			if body.get(setting) != twin.get(setting):
				return (
					"%s should stay %s, but is %s" % [setting, twin.get(setting), body.get(setting)]
				)
		body.free()
		twin.free()
	return passed


static func _body(case: Dictionary) -> RigidBody3D:
	var body := RigidBody3D.new()
	body.transform = case.pose
	body.mass = case.mass
	body.gravity_scale = 0
	body.collision_mask = 0
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	if case.centre:
		body.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
		body.center_of_mass = case.centre
	var spare := CollisionShape3D.new()
	spare.shape = BoxShape3D.new()
	spare.disabled = true
	body.add_child(spare)
	for shape: Dictionary in case.shapes:
		var collider := CollisionShape3D.new()
		collider.shape = (
			[BoxShape3D, SphereShape3D, CapsuleShape3D, CylinderShape3D][shape.kind].new()
		)
		collider.shape.set("size", Vector3(shape.radius, shape.height, 1))
		collider.shape.set("height", shape.height)
		collider.shape.set("radius", shape.radius)
		collider.transform = shape.pose
		body.add_child(collider)
	return body


static func _kind(shape: Dictionary) -> String:
	return ["box", "sphere", "capsule", "cylinder"][shape.kind]


static func _vector(rng: RandomNumberGenerator) -> Vector3:
	return Vector3(rng.randf_range(-1, 1), rng.randf_range(-1, 1), rng.randf_range(-1, 1))


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
