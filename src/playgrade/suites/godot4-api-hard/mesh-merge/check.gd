const FIELDS := ["position", "normal", "tangent", "handedness", "UV", "colour"]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for _case in 2:
		var parts := []
		for index in 9:
			var size := Vector3(rng.randf_range(0.5, 0.8), rng.randf_range(1.4, 2), 1)
			size.x *= -1 if index in [1, 2, 5] else 1
			var basis := Basis(_direction(rng), rng.randf() * TAU).scaled_local(size)
			var points := []
			for _point in 6:
				points.append(
					[_direction(rng), _direction(rng), Color(rng.randf(), rng.randf(), rng.randf())]
				)
			parts.append({"pose": Transform3D(basis, _direction(rng) * 3), "points": points})
		cases.append(parts)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://mesh_merger.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "mesh_merger.gd must be a script that extends RefCounted"
	var merger: Object = answer.new()
	for parts: Array in cases:
		var nodes := _model(stage, parts)
		var before := _faces(nodes)
		for _call in 2:
			var got: Variant = merger.merge(nodes[0])
			if got is not ArrayMesh:
				return "merge() should return an ArrayMesh, but returned %s" % [got]
			var problem := _compare(before, got)
			if problem:
				return problem
			if _faces(nodes) != before:
				return "merge() should leave the scene and its meshes alone, but changed them"
	return passed


static func _compare(want: Dictionary, mesh: ArrayMesh) -> String:
	var seen := {}
	for surface in mesh.get_surface_count():
		if mesh.surface_get_primitive_type(surface) != Mesh.PRIMITIVE_TRIANGLES:
			return "surface %d should be of triangles, but is of another primitive" % surface
		seen[mesh.surface_get_material(surface)] = _triangles(mesh, surface, Transform3D.IDENTITY)
	if mesh.get_surface_count() != want.size() or not seen.has_all(want.keys()):
		return (
			"there should be a surface for each of the materials %s, but the %d surfaces have %s"
			% [want.keys().map(_name), mesh.get_surface_count(), seen.keys().map(_name)]
		)
	for material: Material in want:
		if seen[material].size() != want[material].size():
			return (
				"material %s should have %d triangles, but has %d"
				% [_name(material), want[material].size(), seen[material].size()]
			)
		for triangle: Array in want[material]:
			var problem := _find(triangle, seen[material])
			if problem:
				return (
					"the triangle %s %s"
					% [triangle.map(func(v: Array) -> Vector3: return v[0]), problem]
				)
	return ""


static func _name(material: Material) -> String:
	return material.resource_name if material else "none"


static func _find(triangle: Array, others: Array) -> String:
	for other: Array in others:
		var order := []
		for corner: Array in triangle:
			for index in 3:
				if other[index][0].distance_to(corner[0]) < 0.01:
					order.append(index)
		if order.size() < 3:
			continue
		if order[1] != (order[0] + 1) % 3:
			return "should keep its visible side, but faces the other way"
		for index in 3:
			for field in FIELDS.size():
				var want: Variant = triangle[index][field]
				var got: Variant = other[order[index]][field]
				if not (absf(want - got) if want is float else (want - got).length()) < 0.02:
					return "should have the %s %s, but has %s" % [FIELDS[field], want, got]
		return ""
	return "is missing"


static func _faces(nodes: Array[MeshInstance3D]) -> Dictionary:
	var faces := {}
	for node in nodes:
		if node.mesh and node.is_visible_in_tree():
			var pose := nodes[0].global_transform.affine_inverse() * node.global_transform
			for surface in node.mesh.get_surface_count():
				for triangle: Array in _triangles(node.mesh, surface, pose):
					faces.get_or_add(node.get_active_material(surface), []).append(triangle)
	return faces


static func _triangles(mesh: Mesh, surface: int, pose: Transform3D) -> Array:
	var primitive: int = (
		mesh.surface_get_primitive_type(surface) if mesh is ArrayMesh else Mesh.PRIMITIVE_TRIANGLES
	)
	if primitive < Mesh.PRIMITIVE_TRIANGLES:
		return []
	var arrays := mesh.surface_get_arrays(surface)
	var side := signf(pose.basis.determinant())
	var corners := []
	for at: int in (
		arrays[Mesh.ARRAY_INDEX] if arrays[Mesh.ARRAY_INDEX] else range(arrays[0].size())
	):
		var normal: Vector3 = (
			arrays[Mesh.ARRAY_NORMAL][at] if arrays[Mesh.ARRAY_NORMAL] else Vector3.ZERO
		)
		var t: Array = (
			arrays[Mesh.ARRAY_TANGENT].slice(at * 4, at * 4 + 4)
			if arrays[Mesh.ARRAY_TANGENT]
			else [0, 0, 0, 0]
		)
		var c: Color = arrays[Mesh.ARRAY_COLOR][at] if arrays[Mesh.ARRAY_COLOR] else Color.WHITE
		var corner := [
			pose * arrays[Mesh.ARRAY_VERTEX][at],
			(pose.basis.inverse().transposed() * normal).normalized(),
			(pose.basis * Vector3(t[0], t[1], t[2])).normalized(),
			t[3] * side,
			arrays[Mesh.ARRAY_TEX_UV][at] if arrays[Mesh.ARRAY_TEX_UV] else Vector2.ZERO,
			Vector4(c.r, c.g, c.b, c.a),
		]
		corners.append(corner)
	var triangles := []
	var strip := primitive == Mesh.PRIMITIVE_TRIANGLE_STRIP
	for first in range(0, corners.size() - 2, 1 if strip else 3):
		triangles.append(corners.slice(first, first + 3))
		if (side < 0) != (strip and first % 2 == 1):
			triangles[-1].reverse()
	return triangles


static func _model(stage: Node, parts: Array) -> Array[MeshInstance3D]:
	var paints := []
	for index in 6:
		paints.append(StandardMaterial3D.new())
		paints[-1].resource_name = "paint %d" % index
	var nodes: Array[MeshInstance3D] = []
	for index in parts.size():
		var node := MeshInstance3D.new()
		node.transform = parts[index].pose
		var mesh := ArrayMesh.new()
		var arrays := _arrays(parts[index].points, index)
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_LINES, arrays)
		mesh.surface_set_material(0, paints[5])
		mesh.add_surface_from_arrays(
			Mesh.PRIMITIVE_TRIANGLE_STRIP if index in [3, 5] else Mesh.PRIMITIVE_TRIANGLES, arrays
		)
		mesh.surface_set_material(1, paints[[0, 0, 4, 0, 4, 1, 3, 3, 3][index]])
		node.mesh = BoxMesh.new() if index == 8 else null if index == 6 else mesh
		var parent: Node = nodes[[0, 0, 1, 0, 0, 0, 0, 6, 0][index]] if index > 0 else stage
		if index == 3:
			parent.add_child(Node.new())
			parent = parent.get_child(-1)
		parent.add_child(node)
		nodes.append(node)
	nodes[2].set_surface_override_material(1, paints[1])
	nodes[4].set_surface_override_material(1, paints[3])
	nodes[4].material_override = paints[2]
	nodes[5].top_level = true
	nodes[6].hide()
	return nodes


static func _arrays(points: Array, index: int) -> Array:
	var tool := SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	for point: Array in points:
		var tangent: Vector3 = point[0].cross(point[1]).normalized()
		tool.set_normal(point[1])
		tool.set_tangent(Plane(tangent, 1 if index % 3 else -1))
		tool.set_uv(Vector2(point[2].r, point[2].b))
		if index in [1, 2]:
			tool.set_color(point[2])
		tool.add_vertex(point[0] * 4)
	if index % 2 == 0:
		for at: int in [0, 1, 2, 2, 1, 3, 5, 4, 3, 0, 4, 5]:
			tool.add_index(at)
	return tool.commit_to_arrays()


static func _direction(rng: RandomNumberGenerator) -> Vector3:
	return Vector3(rng.randfn(), rng.randfn(), rng.randfn()).normalized()

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
