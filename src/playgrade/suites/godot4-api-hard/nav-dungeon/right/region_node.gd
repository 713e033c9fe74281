extends Node3D

var _region := NavigationRegion3D.new()


func _init() -> void:
	NavigationServer3D.region_set_use_async_iterations(_region.get_rid(), false)
	add_child(_region)


func rebuild(cells: Array[Vector2i], size: float) -> void:
	var map := get_world_3d().navigation_map
	NavigationServer3D.map_set_use_async_iterations(map, false)
	NavigationServer3D.map_set_use_edge_connections(map, false)
	NavigationServer3D.map_set_cell_size(map, 0.02)
	var mesh := NavigationMesh.new()
	mesh.cell_size = 0.02
	var corners := {}
	for index in cells.size():
		var cell := cells[index]
		if cells.find(cell) == index:
			var ids := []
			for corner: Vector2i in [
				cell, cell + Vector2i.RIGHT, cell + Vector2i.ONE, cell + Vector2i.DOWN
			]:
				ids.append(
					corners.get_or_add(Vector3(corner.x, 0, corner.y) * size, corners.size())
				)
			mesh.add_polygon([ids[0], ids[1], ids[2]])
			mesh.add_polygon([ids[0], ids[2], ids[3]])
	mesh.vertices = corners.keys()
	_region.navigation_mesh = mesh
	NavigationServer3D.region_set_transform(_region.get_rid(), global_transform)
	NavigationServer3D.map_force_update(map)
