# Builds a graph of the free cells for AStar2D, and has a class_name.
class_name PathFinder
extends RefCounted


func find_path(
	size: Vector2i, walls: Array[Vector2i], from: Vector2i, to: Vector2i
) -> Array[Vector2i]:
	var graph := AStar2D.new()
	for id in size.x * size.y:
		var cell := Vector2i(id % size.x, floori(float(id) / size.x))
		if cell in walls:
			continue
		graph.add_point(id, cell)
		if cell.x > 0 and graph.has_point(id - 1):
			graph.connect_points(id, id - 1)
		if graph.has_point(id - size.x):
			graph.connect_points(id, id - size.x)
	var path: Array[Vector2i] = []
	for point in graph.get_point_path(from.y * size.x + from.x, to.y * size.x + to.x):
		path.append(Vector2i(point))
	return path
