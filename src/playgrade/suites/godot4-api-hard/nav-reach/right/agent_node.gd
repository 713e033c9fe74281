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
	return not path.is_empty() and path[-1].distance_to(goal) < 0.02


func _path(from: Vector3, to: Vector3, layers: int) -> PackedVector3Array:
	var scout := Node3D.new()
	var agent := NavigationAgent3D.new()
	agent.navigation_layers = layers
	agent.path_search_max_polygons = 100000
	scout.add_child(agent)
	add_child(scout)
	scout.global_position = from
	agent.target_position = to
	var end := agent.get_final_position()
	scout.free()
	return [end]
