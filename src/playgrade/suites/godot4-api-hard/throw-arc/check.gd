const STATES: Array[String] = ["moving", "asleep", "frozen", "new"]


## Each case is a physics rate, the world's gravity, and bodies that fly at once, far apart.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for rate: int in [60, 30, 120]:
		var throws := []
		for number in 16:
			var zones := []
			for priority in 3 if number >= 4 and number % 4 != 3 else 0:
				zones.append(
					{
						"priority": (priority + number) % 3,
						"pull": _draw_point(rng, 8),
						"damp": rng.randf(),
						"mask": 2 if rng.randf() < 0.2 else 1,
						"modes": [rng.randi() % 5, rng.randi() % 5]
					}
				)
			throws.append(
				{
					"state": STATES[number % 4],
					"zones": zones,
					"start": Vector3(number % 4 - 1.5, 0, (number >> 2) - 1.5) * 500,
					"way": _draw_point(rng, 12),
					"ticks": [1, rate][number] if number < 2 else rng.randi_range(rate >> 1, rate),
					"mass": rng.randf_range(0.5, 5),
					"scale": rng.randf_range(0.3, 2),
					"force": _draw_point(rng, 4),
					"damp": rng.randf(),
					"mode": rng.randi() % 2
				}
			)
		cases.append(
			{
				"rate": rate,
				"throws": throws,
				"gravity": Vector3(0, -9.8, 0) if rate == 60 else _draw_point(rng, 10)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://throw_arc.gd")
	if not _extends(answer, "Node3D"):
		return "throw_arc.gd must be a script that extends Node3D"
	await _ticks(stage, 1)
	var space := stage.get_viewport().find_world_3d().get_space()
	for case: Dictionary in cases:
		Engine.physics_ticks_per_second = case.rate
		PhysicsServer3D.area_set_param(
			space, PhysicsServer3D.AREA_PARAM_GRAVITY, case.gravity.length()
		)
		PhysicsServer3D.area_set_param(
			space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR, case.gravity.normalized()
		)
		var world := Node3D.new()
		stage.add_child(world)
		var bodies: Array[RigidBody3D] = []
		for throw: Dictionary in case.throws:
			bodies.append(_prepare(world, throw))
		await _ticks(stage, 6)
		var thrower: Node3D = answer.new()
		world.add_child(thrower)
		for index in bodies.size():
			var body := bodies[index]
			var throw: Dictionary = case.throws[index]
			if throw.state == "new":
				world.add_child(body)
			body.set_gravity_scale(throw.scale)
			body.set_linear_damp(throw.damp)
			body.set_sleeping(throw.state == "asleep")
			var before := _settings(body)
			thrower.call("throw", body, throw.start + throw.way, throw.ticks)
			if _settings(body) != before:
				return (
					"the body's place and settings should stay %s, but became %s"
					% [before, _settings(body)]
				)
		thrower.free()
		for tick: int in range(1, case.rate + 1):
			await _ticks(stage, 1)
			for index in bodies.size():
				var throw: Dictionary = case.throws[index]
				var miss := bodies[index].get_global_position().distance_to(throw.start + throw.way)
				if tick == throw.ticks and not miss <= 0.03:
					return (
						(
							"a body (%s, in %d areas, at %d steps a second) should be at its "
							+ "target after %d steps, but is %.2f m from it"
						)
						% [throw.state, throw.zones.size(), case.rate, tick, miss]
					)
		world.free()
	return passed


static func _settings(body: RigidBody3D) -> Array:
	return [
		body.get_global_position(),
		body.get_mass(),
		body.get_gravity_scale(),
		body.get_linear_damp(),
		body.get_linear_damp_mode(),
		body.get_constant_force(),
		body.get_collision_layer(),
		body.is_using_custom_integrator(),
		body.get_script(),
		body.get_child_count(true)
	]


static func _prepare(world: Node3D, throw: Dictionary) -> RigidBody3D:
	for zone: Dictionary in throw.zones:
		var area := Area3D.new()
		area.priority = zone.priority
		area.collision_layer = 4
		area.collision_mask = zone.mask
		area.gravity = zone.pull.length()
		area.gravity_direction = zone.pull.normalized()
		area.linear_damp = zone.damp
		area.gravity_space_override = zone.modes[0]
		area.linear_damp_space_override = zone.modes[1]
		_add_body(world, area, _box(Vector3.ONE * 200), _at(throw.start))
	var body := RigidBody3D.new()
	body.position = throw.start
	body.mass = throw.mass
	body.linear_damp_mode = throw.mode
	body.constant_force = throw.force
	body.freeze = throw.state == "frozen"
	_add_shape(body, _sphere(0.2))
	if throw.state != "new":
		world.add_child(body)
	return body


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame


static func _draw_point(rng: RandomNumberGenerator, reach: float) -> Vector3:
	return Vector3(rng.randf_range(-1, 1), rng.randf_range(-1, 1), rng.randf_range(-1, 1)) * reach


static func _box(size: Vector3) -> BoxShape3D:
	var box := BoxShape3D.new()
	box.size = size
	return box


static func _sphere(radius: float) -> SphereShape3D:
	var sphere := SphereShape3D.new()
	sphere.radius = radius
	return sphere


static func _add_shape(body: Node3D, shape: Shape3D, pose := Transform3D()) -> CollisionShape3D:
	var collider := CollisionShape3D.new()
	collider.set_shape(shape)
	collider.set_transform(pose)
	body.add_child(collider)
	return collider


static func _add_body(parent: Node, body: Node3D, shape: Shape3D, pose: Transform3D) -> Node3D:
	_add_shape(body, shape)
	body.set_transform(pose)
	parent.add_child(body)
	return body


static func _at(place: Vector3) -> Transform3D:
	return Transform3D(Basis(), place)

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
