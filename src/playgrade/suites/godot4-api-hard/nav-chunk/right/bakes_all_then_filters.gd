extends RefCounted

const BORDER := 2.0


func bake(level: Node3D, chunk: Rect2, radius: float) -> NavigationMesh:
	var blocks := level.find_children("*", "CollisionShape3D", true, false).filter(_counts)
	blocks.sort_custom(func(a: Node, b: Node) -> bool: return _top(a) < _top(b))
	var height := _top(blocks.pop_front())
	return _mesh(blocks, height, chunk, radius)


func _counts(collider: CollisionShape3D) -> bool:
	var body := collider.get_parent() as StaticBody3D
	return body and body.collision_layer & 1 and not collider.disabled


func _top(collider: CollisionShape3D) -> float:
	return collider.global_position.y + collider.shape.size.y / 2


func _mesh(blocks: Array, height: float, chunk: Rect2, radius: float) -> NavigationMesh:
	var area := chunk.grow(BORDER)
	var ground := PlaneMesh.new()
	ground.size = area.size
	var source := NavigationMeshSourceGeometryData3D.new()
	source.add_faces(
		ground.get_faces(),
		Transform3D(Basis(), Vector3(area.get_center().x, height, area.get_center().y))
	)
	for block: CollisionShape3D in blocks:
		var box := BoxMesh.new()
		box.size = block.shape.size
		source.add_faces(box.get_faces(), block.global_transform)
	var mesh := NavigationMesh.new()
	mesh.agent_radius = radius
	mesh.filter_baking_aabb = AABB(
		Vector3(area.position.x, height - 1, area.position.y), Vector3(area.size.x, 9, area.size.y)
	)
	mesh.border_size = BORDER
	mesh.edge_max_error = 0.5
	NavigationServer3D.bake_from_source_geometry_data(mesh, source)
	var vertices := mesh.vertices
	var kept := NavigationMesh.new()
	for index in mesh.get_polygon_count():
		var polygon := mesh.get_polygon(index)
		var corner := vertices[polygon[0]]
		if corner.y < height + 0.9 and not blocks.any(_holds.bind(corner)):
			kept.add_polygon(polygon)
	kept.vertices = Array(vertices).map(
		func(point: Vector3) -> Vector3: return Vector3(point.x, height, point.z)
	)
	return kept


func _holds(block: CollisionShape3D, point: Vector3) -> bool:
	return AABB(-block.shape.size / 2, block.shape.size).has_point(block.to_local(point))
