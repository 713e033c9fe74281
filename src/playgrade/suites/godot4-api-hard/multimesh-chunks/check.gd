const COUNT := 24


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 10:
		var case := {"flat": index & 1 == 1, "colours": index & 2 == 2, "custom": index & 4 == 4}
		case.size = rng.randi_range(4, 12) / 2.0
		case.visible = 0 if index == 8 else rng.randi_range(12, 20) if index % 3 == 1 else -1
		case.instances = []
		for number in COUNT:
			var origin: Vector3 = (
				Vector3(rng.randf_range(-1, 2), rng.randf_range(-1, 2), rng.randf_range(-1, 1))
				* case.size
			)
			if number < 2:
				origin = Vector3.ONE * case.size * -number
			var turn := Vector3(
				rng.randf() * int(not case.flat),
				rng.randf() * int(not case.flat),
				rng.randf() * TAU
			)
			var pose := Transform3D(Basis.from_euler(turn).scaled(Vector3(1.5, 0.5, 1)), origin)
			var colour := [rng.randf(), rng.randf(), rng.randf(), rng.randf()]
			case.instances.append(
				{"pose": pose, "colour": colour, "custom": [number, rng.randf(), -2, 7]}
			)
		cases.append(case)
	return cases


static func check(_stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://chunker.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "chunker.gd must be a script that extends RefCounted"
	var chunker: Object = answer.new()
	for case: Dictionary in cases:
		var source := _source(case)
		var before := [_settings(source), source.buffer]
		var want := _chunks(case, source.mesh.get_aabb())
		var got: Variant = chunker.split(source, case.size)
		var title := (
			"for a %s source (colours: %s, custom data: %s, visible count: %d)"
			% ["2D" if case.flat else "3D", case.colours, case.custom, case.visible]
		)
		if got is not Dictionary or got.size() != want.size() or not got.has_all(want.keys()):
			return "%s, the squares should be %s, but the result is %s" % [title, want.keys(), got]
		if before != [_settings(source), source.buffer]:
			return "%s, the source should not change, but did" % title
		for square: Vector2i in want:
			var problem := _judge(got[square], want[square], source)
			if problem:
				return "%s, chunk %s %s" % [title, square, problem]
	return passed


static func _judge(chunk: Variant, want: Dictionary, source: MultiMesh) -> String:
	if chunk is not MultiMesh:
		return "should be a MultiMesh, but is %s" % [chunk]
	var settings := _settings(source)
	settings.merge({"colours": true, "instances": want.count, "drawn": want.count}, true)
	if _settings(chunk) != settings:
		return "should have %s, but has %s" % [settings, _settings(chunk)]
	var buffer := RenderingServer.multimesh_get_buffer(chunk.get_rid())
	if buffer.size() != want.floats.size():
		return (
			"should have %d numbers in its buffer, but has %d" % [want.floats.size(), buffer.size()]
		)
	var flat := source.transform_format == MultiMesh.TRANSFORM_2D
	for at in buffer.size():
		var padding: bool = flat and at % (buffer.size() / want.count) in [2, 6]
		if not padding and not absf(buffer[at] - want.floats[at]) < 0.001:
			return (
				"should have %.3f at index %d of its buffer, but has %.3f"
				% [want.floats[at], at, buffer[at]]
			)
	var box: AABB = chunk.get_custom_aabb()
	if (
		not flat
		and not (
			box.position.distance_to(want.box.position) + box.end.distance_to(want.box.end) < 0.004
		)
	):
		return "should have the box %s, but has %s" % [want.box, box]
	return ""


static func _settings(multi: MultiMesh) -> Dictionary:
	var count := multi.get_instance_count()
	return {
		"mesh": multi.get_mesh(),
		"format": multi.get_transform_format(),
		"colours": multi.is_using_colors(),
		"custom data": multi.is_using_custom_data(),
		"instances": count,
		"drawn":
		count if multi.get_visible_instance_count() < 0 else multi.get_visible_instance_count(),
	}


static func _chunks(case: Dictionary, bounds: AABB) -> Dictionary:
	var chunks := {}
	for instance: Dictionary in case.instances.slice(
		0, COUNT if case.visible < 0 else case.visible
	):
		var pose: Transform3D = instance.pose
		var depth := Vector3.AXIS_Y if case.flat else Vector3.AXIS_Z
		var square := Vector2i(
			floori(pose.origin.x / case.size), floori(pose.origin[depth] / case.size)
		)
		pose.origin.x -= square.x * case.size
		pose.origin[depth] -= square.y * case.size
		var chunk: Dictionary = chunks.get_or_add(
			square, {"count": 0, "floats": [], "box": pose * bounds}
		)
		chunk.count += 1
		chunk.box = chunk.box.merge(pose * bounds)
		chunk.floats += _rows(pose, case.flat) + (instance.colour if case.colours else [1, 1, 1, 1])
		chunk.floats += instance.custom if case.custom else []
	return chunks


static func _source(case: Dictionary) -> MultiMesh:
	var source := MultiMesh.new()
	source.transform_format = MultiMesh.TRANSFORM_2D if case.flat else MultiMesh.TRANSFORM_3D
	source.use_colors = case.colours
	source.use_custom_data = case.custom
	source.mesh = QuadMesh.new()
	source.mesh.center_offset = Vector3(0.2, 0.5, 0)
	source.instance_count = COUNT
	source.visible_instance_count = case.visible
	var floats := []
	for instance: Dictionary in case.instances:
		floats += _rows(instance.pose, case.flat) + (instance.colour if case.colours else [])
		floats += instance.custom if case.custom else []
	source.buffer = floats
	return source


static func _rows(pose: Transform3D, flat: bool) -> Array:
	var floats := []
	for row in 2 if flat else 3:
		floats += [pose.basis.x[row], pose.basis.y[row], pose.basis.z[row], pose.origin[row]]
	return floats

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
