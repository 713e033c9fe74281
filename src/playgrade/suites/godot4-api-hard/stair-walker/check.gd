const WALK_TICKS := 150
const REST_TICKS := 25


## Each case is a lane. Its obstacle starts 1 m ahead of the walker, along x.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for speed: float in [0.6, rng.randf_range(1.5, 3), 6.0]:
		var lanes := [
			["stairs up", 0.3],
			["stairs up", rng.randf_range(0.12, 0.28)],
			["stairs down", rng.randf_range(0.2, 0.3)],
			["ramp up", rng.randf_range(25, 35)],
			["ramp down", rng.randf_range(25, 35)],
			["low ceiling", rng.randf_range(0.15, 0.3)],
			["ledge", rng.randf_range(0.38, 0.4)],
			["steep slope", rng.randf_range(55, 65)]
		]
		for lane: Array in lanes:
			var angle := rng.randf_range(-0.6, 0.6) if cases.size() % 3 == 1 else 0.0
			cases.append(
				{
					"kind": lane[0],
					"size": lane[1],
					"walk": Vector3(speed, 0, 0).rotated(Vector3.UP, angle)
				}
			)
	cases.append({"kind": "drop", "size": rng.randf_range(3, 6), "walk": Vector3.ZERO})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://stair_walker.gd")
	if not _extends(answer, "CharacterBody3D"):
		return "stair_walker.gd must be a script that extends CharacterBody3D"
	await _ticks(stage, 1)
	var bodies: Array[CharacterBody3D] = []
	var colliders: Array[CollisionShape3D] = []
	var homes: Array[Vector3] = []
	for case: Dictionary in cases:
		var home := Vector3(bodies.size() % 5 - 2, 0, floori(bodies.size() / 5.0) - 2) * 50
		_build(stage, case, home)
		var body: CharacterBody3D = answer.new()
		colliders.append(_add_shape(body, _capsule(0.0), _at(Vector3(0, 0.9, 0))))
		body.set_position(home + Vector3(0, 0.002, 0))
		stage.add_child(body)
		bodies.append(body)
		homes.append(home)
	await _ticks(stage, 10)
	var stops := homes.duplicate()
	for tick in WALK_TICKS + REST_TICKS:
		for index in bodies.size():
			var case: Dictionary = cases[index]
			var body := bodies[index]
			body.set("walk", case.walk if tick < WALK_TICKS else Vector3.ZERO)
			var place := body.get_global_position() - homes[index]
			if tick <= WALK_TICKS:
				stops[index] = place
			var problem := _judge(body, case, place, tick)
			var capsule := colliders[index].get_shape() as CapsuleShape3D
			if (
				not capsule
				or not Vector3(capsule.radius, capsule.height, 0).is_equal_approx(
					Vector3(0.4, 1.8, 0)
				)
				or colliders[index].get_position() != Vector3(0, 0.9, 0)
			):
				problem = "its capsule should stay as it was given, but changed"
			if not problem and place.distance_to(stops[index]) > 0.03:
				problem = "it should stand still, but slid %.2f m" % place.distance_to(stops[index])
			if problem:
				return (
					"%s (%.2f), walking at %.1v: after %d ticks %s"
					% [case.kind, case.size, case.walk, tick, problem]
				)
		await _ticks(stage, 1)
	return passed


static func _judge(body: CharacterBody3D, case: Dictionary, place: Vector3, tick: int) -> String:
	if _touches(body, 0.05, 0.0):
		return "it should be clear of the level, but has sunk in at %.2v" % place
	if case.kind == "drop":
		var least := minf(case.size, 4.9 * pow((tick + 6) / 60.0, 2))
		var most := minf(case.size, 4.9 * pow((tick + 13) / 60.0, 2))
		if not (-place.y >= least - 0.1 and -place.y <= most + 0.1):
			return "it should have fallen %.2f to %.2f m, but fell %.2f m" % [least, most, -place.y]
	elif case.kind in ["ledge", "steep slope"]:
		if not absf(place.y) <= 0.15:
			return "it should stay on the ground, but is %.2f m up" % place.y
	else:
		var expected: Vector3 = case.walk * mini(tick, WALK_TICKS) / 60.0
		if not Vector3(place.x, 0, place.z).distance_to(expected) <= 0.25:
			return "it should be over %.2v, but is at %.2v" % [expected, place]
		if not _touches(body, -0.01, 0.1):
			return "it should be on the ground, but is in the air at %.2v" % place
	return ""


static func _touches(body: CharacterBody3D, inset: float, drop: float) -> bool:
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = _capsule(inset)
	query.transform = _at(body.get_global_position() + Vector3(0, 0.9 - drop, 0))
	query.exclude = [body.get_rid()]
	return not body.get_world_3d().get_direct_space_state().intersect_shape(query, 1).is_empty()


static func _capsule(inset: float) -> CapsuleShape3D:
	var capsule := CapsuleShape3D.new()
	capsule.radius = 0.4 - inset
	capsule.height = 1.8 - 2 * inset
	return capsule


static func _build(stage: Node2D, case: Dictionary, home: Vector3) -> void:
	var ground := StaticBody3D.new()
	ground.position = home
	var rise: float = -case.size if "down" in case.kind else case.size
	_add_slab(ground, Vector2(-1, -rise if case.kind == "drop" else 0.0), 2)
	if "stairs" in case.kind:
		for step in 6:
			_add_slab(ground, Vector2(1 + 0.3 * step, rise * (step + 1)), 0.3 if step < 5 else 15.0)
	elif case.kind in ["ledge", "low ceiling"]:
		_add_slab(ground, Vector2(1, rise), 16)
		if case.kind == "low ceiling":
			_add_slab(ground, Vector2(-1, rise + 2.9), 18)
	elif case.kind != "drop":
		var tilt := Transform3D(Basis(Vector3.BACK, deg_to_rad(rise)), Vector3.RIGHT)
		_add_shape(ground, _box(Vector3(20, 1, 20)), tilt * _at(Vector3(10, -0.5, 0)))
	stage.add_child(ground)


## `corner` is the near end of its top.
static func _add_slab(ground: StaticBody3D, corner: Vector2, length: float) -> void:
	_add_shape(
		ground, _box(Vector3(length, 1, 20)), _at(Vector3(corner.x + length / 2, corner.y - 0.5, 0))
	)


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame


static func _box(size: Vector3) -> BoxShape3D:
	var box := BoxShape3D.new()
	box.size = size
	return box


static func _add_shape(body: Node3D, shape: Shape3D, pose := Transform3D()) -> CollisionShape3D:
	var collider := CollisionShape3D.new()
	collider.set_shape(shape)
	collider.set_transform(pose)
	body.add_child(collider)
	return collider


static func _at(place: Vector3) -> Transform3D:
	return Transform3D(Basis(), place)

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
