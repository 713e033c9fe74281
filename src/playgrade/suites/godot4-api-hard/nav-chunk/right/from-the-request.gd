extends RefCounted
## Bakes the navigation mesh of one square of a level.
##
## Only a flat floor is baked, with the blocks' widened footprints carved out of
## it, so their tops and insides can never become walkable.

const CELL = 0.25
const BORDER = 1.0
const MAX_POLYGONS = 80
## Added to the radius, to centre the baking error in the allowed band.
const SLACK = 0.13
const CORNER_STEPS = 16
## In cells. The coarser ones are only for chunks that are too crowded.
const EDGE_ERRORS = [1.0, 1.3, 1.7]


func bake(level: Node3D, chunk: Rect2, radius: float) -> NavigationMesh:
	var result := NavigationMesh.new()
	result.agent_radius = radius
	result.agent_height = 1.5
	var boxes: Array[Dictionary] = []
	_gather_boxes(level, chunk.position, boxes)
	if boxes.is_empty():
		return result
	var floor_y := INF
	for box in boxes:
		floor_y = minf(floor_y, box["top"])

	# The bake is done with the chunk's corner at the origin, and the floor at 0.
	var area := Rect2(Vector2.ZERO, chunk.size).grow(BORDER)
	var source := NavigationMeshSourceGeometryData3D.new()
	var ground := area.grow(1.0)
	var a := Vector3(ground.position.x, 0.0, ground.position.y)
	var b := Vector3(ground.end.x, 0.0, ground.position.y)
	var c := Vector3(ground.end.x, 0.0, ground.end.y)
	var d := Vector3(ground.position.x, 0.0, ground.end.y)
	source.add_faces(PackedVector3Array([a, b, c, a, c, d]), Transform3D.IDENTITY)
	var clearance := radius + SLACK
	for box in boxes:
		var bounds: Rect2 = box["bounds"]
		if box["top"] > floor_y + 0.5 and bounds.grow(clearance).intersects(area):
			source.add_projected_obstruction(_widen(box["corners"], clearance), -2.0, 5.0, true)

	var vertices := PackedVector3Array()
	var polygons: Array[PackedInt32Array] = []
	for edge_error: float in EDGE_ERRORS:
		var baked := _settings(area, edge_error)
		NavigationServer3D.bake_from_source_geometry_data(baked, source)
		vertices = baked.get_vertices()
		polygons.clear()
		for i in baked.get_polygon_count():
			polygons.append(baked.get_polygon(i))
		while polygons.size() > MAX_POLYGONS and _merge_a_pair(polygons, vertices):
			pass
		if polygons.size() <= MAX_POLYGONS:
			break

	var placed := PackedVector3Array()
	for vertex in vertices:
		placed.append(Vector3(vertex.x + chunk.position.x, floor_y, vertex.z + chunk.position.y))
	result.set_vertices(placed)
	for polygon in polygons:
		result.add_polygon(polygon)
	return result


func _settings(area: Rect2, edge_error: float) -> NavigationMesh:
	var mesh := NavigationMesh.new()
	mesh.cell_size = CELL
	mesh.cell_height = CELL
	mesh.agent_radius = 0.0 # The footprints already include it.
	mesh.agent_height = 1.5
	mesh.agent_max_climb = CELL
	mesh.border_size = BORDER
	mesh.region_min_size = 0.0
	mesh.edge_max_error = edge_error
	mesh.detail_sample_max_error = 10.0
	mesh.filter_baking_aabb = AABB(
		Vector3(area.position.x, -1.0, area.position.y), Vector3(area.size.x, 4.0, area.size.y))
	return mesh


func _gather_boxes(node: Node, origin: Vector2, boxes: Array[Dictionary]) -> void:
	var body := node as StaticBody3D
	if body != null and body.get_collision_layer_value(1):
		for owner_id in body.get_shape_owners():
			if body.is_shape_owner_disabled(owner_id):
				continue
			var xform := body.global_transform * body.shape_owner_get_transform(owner_id)
			for i in body.shape_owner_get_shape_count(owner_id):
				var shape := body.shape_owner_get_shape(owner_id, i) as BoxShape3D
				if shape != null:
					boxes.append(_describe_box(shape.size, xform, origin))
	for child in node.get_children(true):
		_gather_boxes(child, origin, boxes)


func _describe_box(size: Vector3, xform: Transform3D, origin: Vector2) -> Dictionary:
	var local := AABB(-size * 0.5, size)
	var corners := PackedVector2Array()
	var bounds := Rect2(Vector2(xform.origin.x, xform.origin.z) - origin, Vector2.ZERO)
	var top := -INF
	for i in 8:
		var corner := xform * local.get_endpoint(i)
		var flat := Vector2(corner.x, corner.z) - origin
		top = maxf(top, corner.y)
		bounds = bounds.expand(flat)
		if corner.y >= xform.origin.y:
			corners.append(flat)
	return {"corners": corners, "bounds": bounds, "top": top}


func _widen(corners: PackedVector2Array, distance: float) -> PackedVector3Array:
	var cloud := PackedVector2Array()
	for corner in corners:
		for step in CORNER_STEPS:
			cloud.append(corner + Vector2.from_angle(TAU * step / CORNER_STEPS) * distance)
	var hull := Geometry2D.convex_hull(cloud)
	var outline := PackedVector3Array()
	for i in hull.size() - 1: # The last point repeats the first.
		outline.append(Vector3(hull[i].x, 0.0, hull[i].y))
	return outline


# Joins two neighbours whose union is convex. Returns false if there are none.
func _merge_a_pair(polygons: Array[PackedInt32Array], vertices: PackedVector3Array) -> bool:
	var edges := {}
	for p in polygons.size():
		var polygon := polygons[p]
		for i in polygon.size():
			var from := polygon[i]
			var to := polygon[(i + 1) % polygon.size()]
			edges[Vector2i(from, to)] = Vector2i(p, i)
			if not edges.has(Vector2i(to, from)):
				continue
			var twin: Vector2i = edges[Vector2i(to, from)]
			if twin.x == p:
				continue
			var other := polygons[twin.x]
			var joined := PackedInt32Array()
			for k in range(1, polygon.size()):
				joined.append(polygon[(i + k) % polygon.size()])
			for k in range(1, other.size()):
				joined.append(other[(twin.y + k) % other.size()])
			if _is_convex(joined, vertices):
				polygons[twin.x] = joined
				polygons.remove_at(p)
				return true
	return false


func _is_convex(polygon: PackedInt32Array, vertices: PackedVector3Array) -> bool:
	var winding := 0.0
	for i in polygon.size():
		var a := vertices[polygon[i]]
		var b := vertices[polygon[(i + 1) % polygon.size()]]
		var c := vertices[polygon[(i + 2) % polygon.size()]]
		var turn := (b - a).cross(c - b).y
		if absf(turn) < 0.001 or turn * winding < 0.0:
			return false
		winding = turn
	return true
