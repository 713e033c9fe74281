const CUSTOM := Mesh.ARRAY_CUSTOM_RG_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT
const COUNT := 12


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for mode in 2:
		var case := {
			"mode": mode,
			"points": PackedVector3Array(),
			"stains": [],
			"weight": rng.randf_range(0.2, 0.9)
		}
		for _point in COUNT * 3:
			case.points.append(Vector3(rng.randf(), rng.randf(), rng.randf()))
		var basis := Basis(Vector3.UP, rng.randf() * TAU).scaled(Vector3(3, 1, 2))
		case.pose = Transform3D(basis, Vector3(5, rng.randf_range(-9, 9), 1))
		for index in 3:
			var colour := Color(rng.randf(), rng.randf(), rng.randf(), 0.5)
			case.stains.append(
				[case.pose * case.points[index * COUNT], rng.randf_range(0.7, 1.1), colour]
			)
		cases.append(case)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://vertex_painter.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "vertex_painter.gd must be a script that extends RefCounted"
	var painter: Object = answer.new()
	for case: Dictionary in cases:
		var model := MeshInstance3D.new()
		model.mesh = _mesh(case)
		model.transform = case.pose
		stage.add_child(model)
		model.set_surface_override_material(1, StandardMaterial3D.new())
		model.set_blend_shape_value(1, case.weight)
		var want := _facts(model)
		for stain: Array in case.stains:
			var other := MeshInstance3D.new()
			other.mesh = model.mesh
			stage.add_child(other)
			var untouched := _facts(other)
			painter.paint(model, stain[0], stain[1], stain[2])
			await _wait(stage, 1)
			if model.mesh is not ArrayMesh:
				return "after paint(), the model should have an ArrayMesh, but has %s" % model.mesh
			for surface in 3:
				for at in COUNT:
					if (
						(case.pose * case.points[surface * COUNT + at]).distance_to(stain[0])
						<= stain[1]
					):
						want["surface %d's colours" % surface][at] = stain[2]
			var problem := _difference(want, _facts(model))
			if problem:
				return "after paint(), " + problem
			problem = _difference(untouched, _facts(other))
			if problem:
				return "on another model that shared the mesh, " + problem
	return passed


static func _difference(want: Dictionary, got: Dictionary) -> String:
	for fact: String in want:
		if not _close(want[fact], got.get(fact)):
			return _describe(fact, want[fact], got.get(fact))
	return ""


static func _describe(fact: String, want: Variant, got: Variant) -> String:
	if typeof(want) >= TYPE_ARRAY and typeof(got) == typeof(want) and want.size() == got.size():
		for at: int in want.size():
			if not _close(want[at], got[at]):
				return _describe("%s[%d]" % [fact, at], want[at], got[at])
	return "%s should be %s, but is %s" % [fact, want, got]


static func _close(want: Variant, got: Variant) -> bool:
	if typeof(want) != typeof(got):
		return false
	if typeof(want) >= TYPE_ARRAY:
		return (
			want.size() == got.size()
			and range(want.size()).all(func(at: int) -> bool: return _close(want[at], got[at]))
		)
	match typeof(want):
		TYPE_FLOAT:
			return absf(want - got) <= 0.01
		TYPE_VECTOR2, TYPE_VECTOR3:
			return want.distance_to(got) <= 0.02
		TYPE_COLOR:
			return range(4).all(func(at: int) -> bool: return _close(want[at], got[at]))
	return want == got


static func _facts(model: MeshInstance3D) -> Dictionary:
	var mesh: ArrayMesh = model.mesh
	var facts := {
		"the number of surfaces": mesh.get_surface_count(), "the custom box": mesh.get_custom_aabb()
	}
	facts["the blend shape mode"] = mesh.get_blend_shape_mode()
	for shape in mesh.get_blend_shape_count():
		facts["blend shape %d's name and weight" % shape] = [
			mesh.get_blend_shape_name(shape), model.get_blend_shape_value(shape)
		]
	for surface in mesh.get_surface_count():
		var title := "surface %d's " % surface
		var arrays := mesh.surface_get_arrays(surface)
		var white := PackedColorArray()
		white.resize(arrays[Mesh.ARRAY_VERTEX].size())
		white.fill(Color.WHITE)
		facts[title + "colours"] = arrays[Mesh.ARRAY_COLOR] if arrays[Mesh.ARRAY_COLOR] else white
		for slot in arrays.size():
			if slot != Mesh.ARRAY_COLOR:
				facts[title + "array %d" % slot] = arrays[slot]
		facts[title + "name"] = mesh.surface_get_name(surface)
		facts[title + "primitive"] = mesh.surface_get_primitive_type(surface)
		facts[title + "material"] = mesh.surface_get_material(surface)
		facts[title + "override material"] = model.get_surface_override_material(surface)
		facts[title + "blend shape data"] = mesh.surface_get_blend_shape_arrays(surface)
		var levels: Array = RenderingServer.mesh_get_surface(mesh.get_rid(), surface).get(
			"lods", []
		)
		facts[title + "levels of detail"] = levels.map(
			func(level: Dictionary) -> Array: return level.values()
		)
	return facts


static func _mesh(case: Dictionary) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	mesh.blend_shape_mode = case.mode
	mesh.custom_aabb = AABB(-Vector3.ONE, Vector3.ONE * (3 + case.weight))
	mesh.add_blend_shape("smile")
	mesh.add_blend_shape("blink")
	for surface in 3:
		var tool := SurfaceTool.new()
		var primitive := Mesh.PRIMITIVE_LINES if surface == 2 else Mesh.PRIMITIVE_TRIANGLES
		tool.begin(primitive)
		var flags: int = [CUSTOM, Mesh.ARRAY_FLAG_USE_8_BONE_WEIGHTS, 0][surface]
		for point: Vector3 in case.points.slice(surface * COUNT, (surface + 1) * COUNT):
			tool.set_uv(Vector2(point.x, point.y))
			if surface == 1:
				tool.set_color(Color(point.z, 0.2, 0.4))
			tool.add_vertex(point)
		var arrays := tool.commit_to_arrays()
		var levels := {}
		if surface == 0:
			arrays[Mesh.ARRAY_CUSTOM1] = PackedFloat32Array(range(COUNT * 2))
			arrays[Mesh.ARRAY_INDEX] = PackedInt32Array(range(COUNT - 1, -1, -1))
			levels = {
				case.weight: PackedInt32Array([0, 4, 8, 8, 4, 11]), 2.5: PackedInt32Array([1, 5, 9])
			}
		elif surface == 1:
			arrays[Mesh.ARRAY_BONES] = PackedInt32Array(range(COUNT * 8))
			arrays[Mesh.ARRAY_WEIGHTS] = PackedFloat32Array()
			for _vertex in COUNT:
				arrays[Mesh.ARRAY_WEIGHTS].append_array(
					[0.3, 0.2, 0.15, 0.1, 0.1, 0.05, 0.05, 0.05]
				)
		var shapes: Array[Array] = []
		for shape in 2:
			shapes.append([Transform3D(Basis(), Vector3.UP * (shape + 1)) * arrays[0]])
			shapes[-1].resize(Mesh.ARRAY_MAX)
		mesh.add_surface_from_arrays(primitive, arrays, shapes, levels, flags)
		mesh.surface_set_name(surface, "part %d" % surface)
		mesh.surface_set_material(surface, StandardMaterial3D.new())
	return mesh


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
