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
	var source := NavigationMeshSourceGeometryData2D.new()
	var area := chunk.grow(BORDER)
	source.add_traversable_outline(
		[
			area.position,
			Vector2(area.end.x, area.position.y),
			area.end,
			Vector2(area.position.x, area.end.y)
		]
	)
	for block: CollisionShape3D in blocks:
		source.add_obstruction_outline(
			Array(_outline(block)).map(
				func(point: Vector3) -> Vector2: return Vector2(point.x, point.z)
			)
		)
	var flat := NavigationPolygon.new()
	flat.agent_radius = radius
	flat.baking_rect = area
	flat.border_size = BORDER
	NavigationServer2D.bake_from_source_geometry_data(flat, source)
	var mesh := NavigationMesh.new()
	# Slivers would confuse the map's merging of edges, so near corners are welded.
	var ids := {}
	for index in flat.get_polygon_count():
		var polygon := PackedInt32Array()
		for corner in flat.get_polygon(index):
			var point := flat.vertices[corner].snappedf(0.0625)
			var id: int = ids.get_or_add(Vector3(point.x, height, point.y), ids.size())
			if id not in polygon:
				polygon.append(id)
		if _has_area(polygon, ids.keys()):
			mesh.add_polygon(polygon)
	mesh.vertices = ids.keys()
	return mesh


func _outline(block: CollisionShape3D) -> PackedVector3Array:
	var outline := PackedVector3Array()
	for corner: Vector3 in [
		Vector3(-1, 0, -1), Vector3(1, 0, -1), Vector3(1, 0, 1), Vector3(-1, 0, 1)
	]:
		outline.append(block.to_global(corner * block.shape.size / 2))
	return outline


func _has_area(polygon: PackedInt32Array, points: Array) -> bool:
	var doubled := Vector3.ZERO
	for index in range(2, polygon.size()):
		var first: Vector3 = points[polygon[0]]
		doubled += (points[polygon[index - 1]] - first).cross(points[polygon[index]] - first)
	return doubled.length() > 0.001
