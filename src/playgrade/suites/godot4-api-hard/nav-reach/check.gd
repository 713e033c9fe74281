## A case is a long corridor, with a gate across it and islands beside and above it.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var layer := rng.randi_range(1, 28)
	return [
		{
			"length": rng.randi_range(4400, 4800),
			"home": _draw_point(rng, 20).round(),
			"walk": 1 << layer,
			"gate": 2 << layer,
			"unused": 4 << layer,
			"x": rng.randf_range(0.2, 0.8)
		}
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://nav_reach.gd")
	if not _extends(answer, "Node3D"):
		return "nav_reach.gd must be a script that extends Node3D"
	await _ticks(stage, 1)
	var case: Dictionary = cases[0]
	var map := stage.get_viewport().find_world_3d().get_navigation_map()
	NavigationServer3D.map_set_use_async_iterations(map, false)
	var home: Vector3 = case.home
	var walk: int = case.walk
	var both: int = case.walk | case.gate
	var rows := ceili(case.length / 100.0) | 1
	_add_region(stage, home, _snake(rows), walk)
	var gate := _add_region(stage, home, [Vector2i(-1, 0)], case.gate)
	_add_region(stage, home, [Vector2i(-2, 0), Vector2i(-3, 0)], walk)
	_add_region(stage, home + Vector3(0, 0, -1.4), [Vector2i(10, 0)], walk)
	_add_region(stage, home + Vector3.UP * 4, [Vector2i(20, 0)], walk)
	var link := NavigationLink3D.new()
	link.position = home
	link.start_position = Vector3(20.5, 4, 0.5)
	link.end_position = Vector3(25.5, 0, 0.5)
	link.bidirectional = false
	link.navigation_layers = walk
	stage.add_child(link)
	var node: Node3D = answer.new()
	node.set_position(Vector3(2, 3, 4))
	stage.add_child(node)
	var start := Vector3(case.x, 0.5, 0.5)
	var end := Vector3(99.5, 0, 2 * rows - 1.5)
	var yard := Vector3(-2.5, 0, 0.5)
	var roof := Vector3(20.5, 4.3, 0.5)
	var over_gate := Vector3(-0.3, 1, case.x)
	var questions := [
		["over a region", [start, walk], Vector3(case.x, 0, 0.5)],
		["over a gate that it may use", [over_gate, both], Vector3(-0.3, 0, case.x)],
		["over a gate that it may not use", [over_gate, walk], Vector3(0, 0, case.x)],
		["far from its only region", [end, case.gate], Vector3(0, 0, 1)],
		["under an upper floor", [roof + Vector3.DOWN, walk], Vector3(20.5, 4, 0.5)],
		["beside a link", [Vector3(23, 1.5, 0.5), walk], Vector3(23, 0, 0.5)],
		["with no usable region", [start, case.unused], Vector3.INF],
		["with no usable region", [start, start, case.unused], false],
		["standing still", [start, start, walk], true],
		["along thousands of polygons", [start, end, walk], true],
		["back, and through a gate", [end, yard, both], true],
		["through a gate that it may not use", [start, yard, walk], false],
		["to a point over a gate that it may not use", [start, over_gate, walk], true],
		["over a 0.4 m gap", [start, Vector3(10.5, 0, -0.45), walk], false],
		["down a one-way link", [roof, end, walk], true],
		["up a one-way link", [start, roof, walk], false],
		["close"],
		["over a disabled gate", [over_gate, both], Vector3(0, 0, case.x)],
		["with only a disabled region", [start, case.gate], Vector3.INF],
		["through a disabled gate", [start, yard, both], false],
		["down a link on another layer", [roof, start, walk], false],
		["down a link on its layer", [roof, start, both], true],
	]
	await _ticks(stage, 5)
	for question: Array in questions:
		if question.size() == 1:
			gate.set_enabled(false)
			link.set_navigation_layers(case.gate)
			await _ticks(stage, 5)
			continue
		var version := NavigationServer3D.map_get_iteration_id(map)
		var problem := _ask(node, home, question)
		await _ticks(stage, 2)
		if not problem and NavigationServer3D.map_get_iteration_id(map) != version:
			problem = "the map should be left alone, but was rebuilt"
		if problem:
			return "%s, %s" % [question[0], problem]
	return passed


static func _ask(node: Node3D, home: Vector3, question: Array) -> String:
	var given: Array = question[1].map(
		func(value: Variant) -> Variant: return value + home if value is Vector3 else value
	)
	var expected: Variant = question[2]
	var method := "can_reach" if expected is bool else "nearest"
	var seen: Variant = node.callv(method, given)
	if expected is Vector3:
		expected += home
	if (
		typeof(seen) == typeof(expected)
		and (seen == expected or (seen is Vector3 and seen.distance_to(expected) <= 0.02))
	):
		return ""
	return "%s with %s should return %s, but returned %s" % [method, given, expected, seen]


static func _snake(rows: int) -> Array:
	var cells := []
	for row in rows:
		for x in 100:
			cells.append(Vector2i(x, 2 * row))
		if row < rows - 1:
			cells.append(Vector2i(0 if row % 2 else 99, 2 * row + 1))
	return cells


static func _add_region(
	stage: Node2D, place: Vector3, cells: Array, layers: int
) -> NavigationRegion3D:
	var mesh := NavigationMesh.new()
	var vertices := PackedVector3Array()
	for cell: Vector2i in cells:
		mesh.add_polygon(range(vertices.size(), vertices.size() + 4))
		for corner: Vector2i in [Vector2i.ZERO, Vector2i.RIGHT, Vector2i.ONE, Vector2i.DOWN]:
			vertices.append(Vector3(cell.x + corner.x, 0, cell.y + corner.y))
	mesh.vertices = vertices
	var region := NavigationRegion3D.new()
	NavigationServer3D.region_set_use_async_iterations(region.get_rid(), false)
	region.use_edge_connections = false
	region.navigation_mesh = mesh
	region.navigation_layers = layers
	region.position = place
	stage.add_child(region)
	return region


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame


static func _draw_point(rng: RandomNumberGenerator, reach: float) -> Vector3:
	return Vector3(rng.randf_range(-1, 1), rng.randf_range(-1, 1), rng.randf_range(-1, 1)) * reach

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
