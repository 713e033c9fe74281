const LAYOUTS: Array[String] = [
	"a wall ahead",
	"a thin wall ahead",
	"a triangle mesh ahead",
	"a wall at the start",
	"a wall out of reach",
	"a wall at a glancing angle",
	"a floor 5 mm under it and a wall ahead"
]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for number in 90:
		var length: float = [
			rng.randf_range(3, 8), rng.randf_range(30, 80), rng.randf_range(400, 600)
		][floori(number / 21.0) % 3]
		# A query misses a mesh only from some angles, so there are more of those.
		var layout := LAYOUTS[number % 7 if number < 63 else 2]
		var distance := rng.randf_range(0.05, length - 0.05)
		if layout == LAYOUTS[3]:
			distance = -rng.randf_range(0.05, 0.2)
			length *= [1, -1, 0][rng.randi() % 3]
		elif layout == LAYOUTS[4]:
			distance = length + 0.03
		var aim := _draw_pose(rng, 20)
		var facing := aim.basis * Basis.from_euler(_draw_point(rng, 0.4))
		if layout == LAYOUTS[5]:
			facing = aim.basis * Basis(Vector3.UP, rng.randf_range(1.2, 1.3))
		cases.append(
			{
				"up": aim.basis * Basis(Vector3.LEFT, PI / 2),
				"layout": layout,
				"length": length,
				"distance": distance,
				"way": -aim.basis.z,
				"facing": facing,
				"from": _draw_pose(rng, 20),
				"kind": number % 3,
				"layer": 1 << rng.randi_range(1, 31)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://shape_sweep.gd")
	if not _extends(answer, "Node3D"):
		return "shape_sweep.gd must be a script that extends Node3D"
	await _ticks(stage, 1)
	var node: Node3D = answer.new()
	node.set_position(Vector3(3, 4, 5))
	stage.add_child(node)
	for case: Dictionary in cases:
		var shape: Shape3D = [_sphere(0.5), _box(Vector3(1, 0.6, 0.8)), CapsuleShape3D.new()][
			case.kind
		]
		var world := Node3D.new()
		stage.add_child(world)
		_add_wall(world, StaticBody3D.new(), case, case.distance + 0.04, case.layer)
		var wall := _add_wall(world, StaticBody3D.new(), case, case.distance, case.layer)
		_add_wall(world, StaticBody3D.new(), case, case.distance - 0.5, 1)
		_add_wall(world, Area3D.new(), case, case.distance - 0.3, case.layer)
		if case.layout == LAYOUTS[6]:
			var under := case.merged(
				{"facing": case.up, "from": case.from.translated(case.up.z * -0.005)}, true
			)
			_add_wall(world, StaticBody3D.new(), under, case.distance, case.layer)
		if case.distance < 0:
			world.get_child(0).free()
		await _ticks(stage, 2)
		var before := var_to_str(PhysicsServer3D.shape_get_data(shape.get_rid()))
		var hit: Variant = node.call("sweep", shape, case.from, case.way * case.length, case.layer)
		var problem := _judge(hit, case, wall)
		if var_to_str(PhysicsServer3D.shape_get_data(shape.get_rid())) != before:
			problem = "the shape should be left as it was, but changed"
		if problem:
			return (
				"sweeping a %s for %.1f m with %s, %s"
				% [shape.get_class(), absf(case.length), case.layout, problem]
			)
		world.free()
	return passed


static func _judge(hit: Variant, case: Dictionary, wall: Node3D) -> String:
	if case.layout == LAYOUTS[4]:
		return (
			""
			if hit is Dictionary and hit.is_empty()
			else "it should touch nothing, but gave %s" % [hit]
		)
	var distance := maxf(case.distance, 0)
	if hit is not Dictionary or not hit.has_all(["distance", "body", "normal"]):
		return "it should touch at %.3f m, but gave %s" % [distance, hit]
	if not absf(hit.distance - distance) <= 0.01:
		return "it should touch at %.3f m, but touched at %.3f m" % [distance, hit.distance]
	if hit.body != wall:
		return "the body should be the nearest wall, but is %s" % [hit.body]
	if distance > 0 and not hit.normal.distance_to(case.facing.z) <= 0.053:
		return "the normal should be %.2v, but is %.2v" % [case.facing.z, hit.normal]
	return ""


## The wall's face is placed so that the shape meets it after exactly `distance`.
static func _add_wall(
	world: Node3D, wall: CollisionObject3D, case: Dictionary, distance: float, layer: int
) -> Node3D:
	var toward: Vector3 = (case.facing.z * case.from.basis).abs()
	var reach: float = [0.5, toward.dot(Vector3(0.5, 0.3, 0.4)), 0.5 + 0.5 * toward.y][case.kind]
	var depth := 0.01 if case.layout == LAYOUTS[1] else 1.0
	var shape: Shape3D = _box(Vector3(6, 6, depth))
	if case.layout == LAYOUTS[2]:
		depth = 0.0
		shape = ConcavePolygonShape3D.new()
		shape.set_faces([Vector3(-6, -4, 0), Vector3(0, 6, 0), Vector3(6, -4, 0)])
	var place: Vector3 = (
		case.from.origin + case.way * distance - case.facing.z * (reach + depth / 2)
	)
	wall.collision_layer = layer
	return _add_body(world, wall, shape, Transform3D(case.facing, place))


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

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
