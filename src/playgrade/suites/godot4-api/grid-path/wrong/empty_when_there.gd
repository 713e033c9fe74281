# Returns no cells when from is to.
extends RefCounted


func find_path(
	size: Vector2i, walls: Array[Vector2i], from: Vector2i, to: Vector2i
) -> Array[Vector2i]:
	if from == to:
		return []
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(Vector2i.ZERO, size)
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	grid.update()
	for wall in walls:
		grid.set_point_solid(wall)
	return grid.get_id_path(from, to)
