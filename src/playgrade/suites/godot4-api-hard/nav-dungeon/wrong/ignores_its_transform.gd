extends Node3D

const CORNERS: Array[Vector2i] = [Vector2i.ZERO, Vector2i.RIGHT, Vector2i.ONE, Vector2i.DOWN]

var _regions: Array[RID] = []


func _exit_tree() -> void:
	_clear()


func rebuild(cells: Array[Vector2i], size: float) -> void:
	var map := get_world_3d().navigation_map
	NavigationServer3D.map_set_use_async_iterations(map, false)
	# Corners that fall in one cell of the map's grid count as the same corner.
	NavigationServer3D.map_set_merge_rasterizer_cell_scale(map, 0.1)
	_clear()
	var unique := {}
	for cell in cells:
		unique[cell] = true
	_lay(map, unique.keys(), size)
	NavigationServer3D.map_force_update(map)


func _clear() -> void:
	for region in _regions:
		NavigationServer3D.free_rid(region)
	_regions.clear()


func _lay(map: RID, cells: Array, size: float) -> void:
	var region := NavigationServer3D.region_create()
	NavigationServer3D.region_set_use_async_iterations(region, false)
	NavigationServer3D.region_set_use_edge_connections(region, false)
	NavigationServer3D.region_set_transform(region, Transform3D())
	NavigationServer3D.region_set_map(region, map)
	NavigationServer3D.region_set_navigation_mesh(region, _mesh(cells, size))
	_regions.append(region)


func _mesh(cells: Array, size: float) -> NavigationMesh:
	var mesh := NavigationMesh.new()
	var vertices := PackedVector3Array()
	for cell: Vector2i in cells:
		mesh.add_polygon(range(vertices.size(), vertices.size() + 4))
		for corner in CORNERS:
			vertices.append(Vector3(cell.x + corner.x, 0, cell.y + corner.y) * size)
	mesh.vertices = vertices
	return mesh
