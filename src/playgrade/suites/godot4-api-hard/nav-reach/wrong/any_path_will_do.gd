extends Node3D


## The map's own closest point takes no account of layers.
func nearest(point: Vector3, layers: int) -> Vector3:
	var best := Vector3.INF
	for region in NavigationServer3D.map_get_regions(get_world_3d().navigation_map):
		if (
			NavigationServer3D.region_get_enabled(region)
			and NavigationServer3D.region_get_navigation_layers(region) & layers
		):
			var near := NavigationServer3D.region_get_closest_point(region, point)
			if point.distance_to(near) < point.distance_to(best):
				best = near
	return best


func can_reach(from: Vector3, to: Vector3, layers: int) -> bool:
	var goal := nearest(to, layers)
	if not goal.is_finite():
		return false
	var path := _path(nearest(from, layers), goal, layers)
	return not path.is_empty()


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
