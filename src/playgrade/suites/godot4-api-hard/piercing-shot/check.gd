## Each case is a line and its objects. A part is a shape whose near side is `distance` along it.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for number in 10:
		var objects := []
		for index in 1 if number < 2 else 12 if number == 9 else 5:
			var parts := []
			var centre := rng.randf_range(1, 25) if index or number % 2 else 0.0
			for part in 6:
				var distance := snappedf(centre + rng.randf_range(-0.8, 0.8), 0.02) + 0.01
				if part == 3 and number > 0:
					distance = parts[2].distance
				parts.append(
					{
						"distance": distance,
						"depth": snappedf(rng.randf_range(1, 3), 0.1),
						"kind": rng.randi() % (3 if distance > 0 else 2),
						"disabled": rng.randf() < 0.12
					}
				)
			objects.append({"parts": parts, "area": index % 3 == 1, "masked": index == 3})
		cases.append(
			{
				"pose": _draw_pose(rng, 10),
				"length": 30.0 if number > 6 else snappedf(rng.randf_range(8, 24), 0.02),
				"objects": objects
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://piercing_shot.gd")
	if not _extends(answer, "Node3D"):
		return "piercing_shot.gd must be a script that extends Node3D"
	await _ticks(stage, 1)
	var node: Node3D = answer.new()
	node.set_position(Vector3(1, 2, 3))
	stage.add_child(node)
	for case: Dictionary in cases:
		var world := Node3D.new()
		world.transform = case.pose
		stage.add_child(world)
		var expected := _build(world, case)
		var sensor := Area3D.new()
		sensor.collision_layer = 1
		sensor.collision_mask = 6
		_add_body(world, sensor, _sphere(50), Transform3D())
		await _ticks(stage, 3)
		var events := []
		for event: Signal in [
			sensor.body_shape_entered,
			sensor.body_shape_exited,
			sensor.area_shape_entered,
			sensor.area_shape_exited
		]:
			event.connect((func() -> void: events.append(event.get_name())).unbind(4))
		for shot in 3:
			var hits: Variant = node.call(
				"pierce", case.pose.origin, case.pose * Vector3(0, 0, case.length), 4
			)
			var problem := _judge(hits, expected)
			if problem:
				return (
					"shot %d along a line through %d shapes: %s"
					% [shot + 1, expected.size(), problem]
				)
			await _ticks(stage, 2 * shot)
		if events:
			return "a shot should disturb nothing, but an area emitted %s" % events[0]
		world.free()
	return passed


static func _judge(hits: Variant, expected: Dictionary) -> String:
	if hits is not Array:
		return "the result should be an array, but is %s" % [hits]
	var left := expected.duplicate()
	var last := 0.0
	for hit: Dictionary in hits:
		if not left.has(hit.get("shape")):
			return "only shapes that count should be listed, once each, but there is also %s" % hit
		var distance: float = left[hit.shape]
		if not absf(hit.distance - distance) <= 0.005:
			return (
				"a shape should be met at %.3f m, but is listed at %.3f m"
				% [distance, hit.distance]
			)
		if distance < last - 0.005:
			return "the nearest should come first, but %.2f m follows %.2f m" % [distance, last]
		last = distance
		left.erase(hit.shape)
	return "the shape at %.2f m should be listed, but is missing" % left.values()[0] if left else ""


static func _build(world: Node3D, case: Dictionary) -> Dictionary:
	var expected := {}
	for object: Dictionary in case.objects:
		var body: CollisionObject3D = Area3D.new() if object.area else CharacterBody3D.new()
		body.collision_layer = 2 if object.masked else 6
		body.position = Vector3(0.4, 0, 0)
		world.add_child(body)
		var removed := _add_shape(body, _sphere(1))
		for part: Dictionary in object.parts:
			var shape: Shape3D = (
				_sphere(part.depth / 2) if part.kind == 1 else _box(Vector3(2, 2, part.depth))
			)
			var place := Vector3(-0.4, 0 if part.kind == 1 else 0.3, part.distance + part.depth / 2)
			if part.kind == 2:
				var mesh := BoxMesh.new()
				mesh.size = shape.size
				shape = mesh.create_trimesh_shape()
			var collider := _add_shape(body, shape, _at(place))
			collider.disabled = part.disabled
			if (
				not (part.disabled or object.masked)
				and part.distance < case.length
				and part.distance + part.depth > 0
			):
				expected[collider] = maxf(part.distance, 0)
		removed.free()
		body.move_child(body.get_child(0), 3)
	return expected


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame


static func _draw_point(rng: RandomNumberGenerator, reach: float) -> Vector3:
	return Vector3(rng.randf_range(-1, 1), rng.randf_range(-1, 1), rng.randf_range(-1, 1)) * reach


static func _draw_pose(rng: RandomNumberGenerator, reach: float) -> Transform3D:
	return Transform3D(Basis.from_euler(_draw_point(rng, PI)), _draw_point(rng, reach))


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
