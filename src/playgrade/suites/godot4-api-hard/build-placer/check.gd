const STORIES: Array[String] = [
	"standing",
	"just placed",
	"just moved here",
	"just moved away",
	"a character just moved here",
	"a character just moved away",
	"queued for deletion",
	"under a node queued for deletion",
	"on another layer",
	"an area",
	"disabled",
	"behind 40 queued for deletion"
]


## Each case is one obstacle, a 2 m cube, and how deep a building's second shape reaches into it.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for story in STORIES:
		for depth: float in [0.0, rng.randf_range(0.021, 0.03), rng.randf_range(0.3, 1.2), -0.01]:
			cases.append(
				{
					"story": story,
					"depth": depth,
					"pose": _draw_pose(rng, 10) if cases.size() % 3 else Transform3D(),
					"offset": _draw_pose(rng, 1).translated(Vector3(5, 0, 0)),
					"round": rng.randf() < 0.3
				}
			)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://build_placer.gd")
	if not _extends(answer, "Node3D"):
		return "build_placer.gd must be a script that extends Node3D"
	await _ticks(stage, 1)
	var placer: Node3D = answer.new()
	placer.set_transform(Transform3D(Basis(Vector3.UP, 1), Vector3(4, 0, 2)))
	stage.add_child(placer)
	var cube := _box(Vector3.ONE * 2)
	var ball := _sphere(1)
	for case: Dictionary in cases:
		var story: String = case.story
		var world := Node3D.new()
		stage.add_child(world)
		var obstacle := _add_obstacle(world, case, cube)
		await _ticks(stage, 3)
		if story == "just placed":
			obstacle.free()
			obstacle = StaticBody3D.new()
			_add_shape(obstacle, cube)
			if placer.call("place", obstacle, case.pose) != true:
				return "a building in an empty world should be placed, but was refused"
		elif "moved" in story:
			obstacle.set_global_transform(case.pose if "here" in story else _at(Vector3.UP * 90))
		elif "queued" in story:
			var doomed := (
				[world]
				if "under" in story
				else (
					[obstacle]
					if story == STORIES[6]
					else world.get_children().filter(
						func(other: Node) -> bool: return other != obstacle
					)
				)
			)
			for node: Node in doomed:
				node.queue_free()
		var solid := story in ["standing", "just placed", STORIES[-1]] or "here" in story
		var fits: bool = case.depth <= 0 or not solid
		var where: Transform3D = (
			case.pose * _at(Vector3(2 - case.depth, 0.2, 0.1)) * case.offset.inverse()
		)
		var building := StaticBody3D.new()
		building.collision_mask = 3
		_add_shape(building, cube, where.inverse() * case.pose).disabled = true
		_add_shape(building, ball, where.inverse() * case.pose * _at(Vector3.UP * 6))
		_add_shape(building, ball if case.round else cube, case.offset)
		var entries := []
		building.tree_entered.connect(func() -> void: entries.append(true))
		var said: Variant = placer.call("place", building, where)
		var what := "reaching %.3f m into an obstacle (%s), " % [case.depth, story]
		if said != fits:
			return what + "place() should return %s, but returned %s" % [fits, said]
		if not fits and entries:
			return what + "the building should stay out of the scene, but entered it"
		if (
			fits
			and not (
				building.get_parent() == placer
				and _is_near(building.get_global_transform(), where, 0.002)
			)
		):
			return (
				what + "the building should be the node's child at %.2v, but is not" % where.origin
			)
		if cube.size != Vector3.ONE * 2 or ball.radius != 1:
			return what + "the shared shapes should keep their size, but changed"
		building.free()
		obstacle.free()
		world.free()
	return passed


static func _add_obstacle(world: Node3D, case: Dictionary, cube: Shape3D) -> CollisionObject3D:
	var story: String = case.story
	var obstacle: CollisionObject3D = (
		Area3D.new()
		if story == "an area"
		else CharacterBody3D.new() if "character" in story else StaticBody3D.new()
	)
	obstacle.collision_layer = 4 if story == "on another layer" else 2
	for _number in 40 if story == STORIES[-1] else 0:
		_add_body(world, StaticBody3D.new(), cube, case.pose)
	_add_body(world, obstacle, cube, _at(Vector3.UP * 90) if "here" in story else case.pose)
	obstacle.get_child(0).disabled = story == "disabled"
	return obstacle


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


static func _is_near(seen: Variant, expected: Transform3D, tolerance: float) -> bool:
	if seen is not Transform3D:
		return false
	for axis in 3:
		if not seen.basis[axis].distance_to(expected.basis[axis]) <= tolerance:
			return false
	return seen.origin.distance_to(expected.origin) <= tolerance

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
