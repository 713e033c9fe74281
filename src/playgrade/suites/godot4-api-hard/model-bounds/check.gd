const KINDS: Array[String] = [
	"plain", "spatial", "top-level", "unscaled", "hidden", "internal", "light"
]


## Each case is a chain of nodes, from the model down, with a mesh under the last.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var chains := [
		[],
		["hidden", "plain"],
		["hidden", "top-level"],
		["plain", "spatial"],
		["unscaled", "spatial"],
		["top-level", "unscaled"]
	]
	for kind in KINDS:
		chains.append([kind])
	for _number in 20:
		chains.append(
			range(3).map(func(_link: int) -> String: return KINDS[rng.randi() % KINDS.size()])
		)
	var cases := []
	for chain: Array in chains:
		for inside: bool in [false, true]:
			var poses := []
			for _link in chain.size() + 3:
				poses.append(
					_draw_pose(rng, 5).scaled_local(Vector3.ONE * 1.3 + _draw_point(rng, 0.7))
				)
			var points := range(12).map(func(_index: int) -> Vector3: return _draw_point(rng, 2))
			cases.append(
				{
					"chain": chain,
					"inside": inside,
					"poses": poses,
					"points": points,
					"mesh": rng.randi() % 3
				}
			)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://model_bounds.gd")
	if not _extends(answer, "RefCounted"):
		return "model_bounds.gd must be a script that extends RefCounted"
	await _ticks(stage, 1)
	var tool: Object = answer.new()
	for case: Dictionary in cases:
		var meshes: Array[MeshInstance3D] = []
		var model := _build(case, meshes)
		var holder := Node3D.new()
		stage.add_child(holder)
		if case.inside:
			holder.set_transform(case.poses[-1])
			holder.add_child(model)
		var events := []
		meshes[-1].tree_entered.connect(func() -> void: events.append("entered"))
		meshes[-1].tree_exited.connect(func() -> void: events.append("left"))
		var copies := _watch_copies(meshes[-1])
		var before := meshes[-1].get_transform()
		var seen: Variant = tool.call("measure", model)
		var what := (
			"a model %s the scene, with a mesh under the nodes %s,"
			% ["in" if case.inside else "outside", case.chain]
		)
		if events or copies.count > 1 or meshes[-1].get_transform() != before:
			return (
				(
					"%s should be left alone, but the mesh's node was moved, "
					+ "copied or put in or out of the scene"
				)
				% what
			)
		if not case.inside:
			holder.add_child(model)
		var expected := _bounds(meshes)
		if (
			seen is not AABB
			or not (
				seen.position.distance_to(expected.position) <= 0.02
				and seen.end.distance_to(expected.end) <= 0.02
			)
		):
			return "%s should measure %s, but measured %s" % [what, expected, seen]
		holder.free()
	return passed


static func _watch_copies(node: Node) -> GDScript:
	var script := GDScript.new()
	script.source_code = "extends Node\nstatic var count := 0\nfunc _init():\n\tcount += 1\n"
	script.reload()
	node.set_script(script)
	return script


static func _build(case: Dictionary, meshes: Array[MeshInstance3D]) -> Node3D:
	var model := MeshInstance3D.new()
	model.transform = case.poses[0]
	model.mesh = BoxMesh.new() if case.mesh == 1 else null
	var last: Node = model
	for index: int in case.chain.size():
		var kind: String = case.chain[index]
		var node := (
			Node.new()
			if kind == "plain"
			else OmniLight3D.new() if kind == "light" else Node3D.new()
		)
		if node is Node3D:
			node.top_level = kind == "top-level"
			node.transform = case.poses[index + 1]
			node.visible = kind != "hidden"
			node.set_disable_scale(kind == "unscaled")
		last.add_child(
			node,
			false,
			Node.INTERNAL_MODE_BACK if kind == "internal" else Node.INTERNAL_MODE_DISABLED
		)
		last = node
	var mesh := ArrayMesh.new()
	for surface in 2:
		var arrays := []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = PackedVector3Array(
			case.points.slice(6 * surface, 6 * surface + 6)
		)
		var other: Mesh.PrimitiveType = [
			Mesh.PRIMITIVE_LINES, Mesh.PRIMITIVE_POINTS, Mesh.PRIMITIVE_TRIANGLES
		][case.mesh]
		mesh.add_surface_from_arrays(other if surface else Mesh.PRIMITIVE_TRIANGLES, arrays)
	var leaf := MeshInstance3D.new()
	leaf.mesh = mesh
	leaf.transform = case.poses[-2]
	last.add_child(leaf)
	meshes.assign([model, leaf])
	return model


static func _bounds(meshes: Array[MeshInstance3D]) -> AABB:
	var points := PackedVector3Array()
	for node in meshes:
		var mesh := node.get_mesh()
		if mesh and node.is_visible_in_tree():
			for surface in mesh.get_surface_count():
				var vertices: PackedVector3Array = mesh.surface_get_arrays(surface)[
					Mesh.ARRAY_VERTEX
				]
				points.append_array(node.get_global_transform() * vertices)
	var box := AABB(points[0], Vector3.ZERO) if points else AABB()
	for point in points:
		box = box.expand(point)
	return box


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame


static func _draw_point(rng: RandomNumberGenerator, reach: float) -> Vector3:
	return Vector3(rng.randf_range(-1, 1), rng.randf_range(-1, 1), rng.randf_range(-1, 1)) * reach


static func _draw_pose(rng: RandomNumberGenerator, reach: float) -> Transform3D:
	return Transform3D(Basis.from_euler(_draw_point(rng, PI)), _draw_point(rng, reach))

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
