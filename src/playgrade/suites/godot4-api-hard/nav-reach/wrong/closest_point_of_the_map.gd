extends Node3D


func nearest(point: Vector3, _layers: int) -> Vector3:
	return NavigationServer3D.map_get_closest_point(get_world_3d().navigation_map, point)


func can_reach(from: Vector3, to: Vector3, layers: int) -> bool:
	var goal := nearest(to, layers)
	if not goal.is_finite():
		return false
	var path := _path(nearest(from, layers), goal, layers)
	return not path.is_empty() and path[-1].distance_to(goal) < 0.02


func _path(from: Vector3, to: Vector3, layers: int) -> PackedVector3Array:
	var query := NavigationPathQueryParameters3D.new()
	query.map = get_world_3d().navigation_map
	query.start_position = from
	query.target_position = to
	query.navigation_layers = layers
	query.path_search_max_polygons = 0
	var result := NavigationPathQueryResult3D.new()
	NavigationServer3D.query_path(query, result)
	return result.path
