## A block's place is given from the corner of the first of two chunks, which lie side by side.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for number in 3:
		var blocks := []
		for block: Array in [
			[Vector3(3, 0, 1.5), Vector3(4.5, 5, 4.5), "solid"],
			[Vector3(13, 0, 1), Vector3(4, 1.2, 4), "solid"],
			[Vector3(8.6, 0, 0), Vector3(1, 3, 3), "solid"],
			[Vector3(-0.7, 0, 6), Vector3(1.2, 2, 2), "solid"],
			[Vector3(5, 0, 7.5), Vector3(1, 2, 1), "disabled"],
			[Vector3(11, 0, 7.5), Vector3(1, 2, 1), "on layer 2"]
		]:
			var place: Vector3 = (
				block[0] + _draw_point(rng, 0.1) * Vector3(1, 0, 1) + Vector3.UP * block[1].y / 2
			)
			blocks.append(
				{
					"pose": Transform3D(Basis(Vector3.UP, rng.randf_range(-0.3, 0.3)), place),
					"size": block[1],
					"kind": block[2]
				}
			)
		var corner := Vector3(
			rng.randi_range(-30, 30), rng.randf_range(-40, 40), rng.randi_range(-30, 30)
		)
		var pose := Transform3D(Basis(Vector3.UP, rng.randf() * TAU), _draw_point(rng, 9))
		cases.append(
			{
				"blocks": blocks,
				"corner": corner if number else Vector3.ZERO,
				"level": pose if number else Transform3D(),
				"radius": 1.0 if number == 2 else 0.5
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://nav_chunk.gd")
	if not _extends(answer, "RefCounted"):
		return "nav_chunk.gd must be a script that extends RefCounted"
	await _ticks(stage, 1)
	var baker: Object = answer.new()
	for case: Dictionary in cases:
		var level := _build(case)
		stage.add_child(level)
		await _ticks(stage, 2)
		var meshes: Array[NavigationMesh] = []
		var before := _state(level)
		for side in 2:
			var chunk := Rect2(case.corner.x + 8 * side, case.corner.z, 8, 8)
			var mesh: Variant = baker.call("bake", level, chunk, case.radius)
			var problem := (
				_judge(mesh, case, chunk)
				if mesh is NavigationMesh
				else "it should return a mesh, but returned %s" % [mesh]
			)
			if _state(level) != before:
				problem = "the level should be left as it was, but changed"
			if problem:
				return "baking %s for radius %.1f, %s" % [chunk, case.radius, problem]
			meshes.append(mesh)
		var map := NavigationServer3D.map_create()
		var regions := _fill(map, meshes)
		await _ticks(stage, 4)
		var goal: Vector3 = case.corner + Vector3(14, 0, 7)
		var path := NavigationServer3D.map_get_path(map, case.corner + Vector3(4, 0, 7), goal, true)
		for rid: RID in regions + [map]:
			NavigationServer3D.free_rid(rid)
		if path.is_empty() or path[-1].distance_to(goal) > 0.3:
			return "a path should lead into the next chunk, to %.1v, but is %s" % [goal, path]
		level.free()
	return passed


static func _state(level: Node3D) -> Array:
	var state := [level.get_transform()]
	for body: Node in level.get_children():
		state.append(body.get_child_count())
		if body is StaticBody3D:
			state.append(
				[
					body.get_transform(),
					body.get_collision_layer(),
					body.get_child(0).is_disabled(),
					body.get_child(0).get_shape().get_size()
				]
			)
	return state


static func _fill(map: RID, meshes: Array[NavigationMesh]) -> Array:
	NavigationServer3D.map_set_active(map, true)
	NavigationServer3D.map_set_use_async_iterations(map, false)
	var regions := []
	for mesh in meshes:
		var region := NavigationServer3D.region_create()
		NavigationServer3D.region_set_use_async_iterations(region, false)
		NavigationServer3D.region_set_map(region, map)
		NavigationServer3D.region_set_navigation_mesh(region, mesh)
		regions.append(region)
	return regions


static func _judge(mesh: NavigationMesh, case: Dictionary, chunk: Rect2) -> String:
	var vertices := mesh.get_vertices()
	if mesh.get_polygon_count() > 80:
		return "the mesh should have at most 80 polygons, but has %d" % mesh.get_polygon_count()
	var outlines := []
	for index in mesh.get_polygon_count():
		var flat := PackedVector2Array()
		for id in mesh.get_polygon(index):
			var vertex := vertices[id]
			flat.append(Vector2(vertex.x, vertex.z))
			if not absf(vertex.y - case.corner.y) <= 0.201:
				return (
					"the mesh should lie on the floor, but is %.2f m above it at %.1v"
					% [vertex.y - case.corner.y, flat[-1]]
				)
			if not chunk.grow(0.02).has_point(flat[-1]):
				return "the mesh should stay in the chunk, but reaches %.2v" % flat[-1]
		outlines.append(flat)
	for index in 24 * 24:
		var point := chunk.position + Vector2(index % 24 + 0.37, floori(index / 24.0) + 0.41) / 3
		var gap := _gap(case, point)
		var covered := outlines.any(
			func(flat: PackedVector2Array) -> bool:
				return Geometry2D.is_point_in_polygon(point, flat)
		)
		if (covered and gap <= case.radius - 0.35) or (not covered and gap >= case.radius + 0.6):
			return (
				"%.2v, %.2f m from a block, should be %s, but is not"
				% [point, gap, "left out" if covered else "covered"]
			)
	return ""


static func _gap(case: Dictionary, point: Vector2) -> float:
	var gap := INF
	for block: Dictionary in case.blocks:
		if block.kind == "solid":
			var local: Vector3 = (
				(Vector3(point.x, case.corner.y, point.y) - case.corner) * block.pose
			)
			gap = minf(gap, local.distance_to(local.clamp(-block.size / 2, block.size / 2)))
	return gap


static func _build(case: Dictionary) -> Node3D:
	var level := Node3D.new()
	level.transform = case.level
	var base: Transform3D = case.level.inverse() * _at(case.corner)
	_add_body(level, StaticBody3D.new(), _box(Vector3(40, 1, 40)), base * _at(Vector3(8, -0.5, 4)))
	for block: Dictionary in case.blocks:
		var body := StaticBody3D.new()
		body.collision_layer = 2 if block.kind == "on layer 2" else 5
		_add_body(level, body, _box(block.size), base * block.pose)
		body.get_child(0).disabled = block.kind == "disabled"
	var scenery := MeshInstance3D.new()
	scenery.mesh = BoxMesh.new()
	scenery.transform = base * _at(Vector3(8, 0.5, 7))
	level.add_child(scenery)
	return level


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
