# Returns positions as a PackedVector2Array.
extends RefCounted


func find_path(
	size: Vector2i, walls: Array[Vector2i], from: Vector2i, to: Vector2i
):
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(Vector2i.ZERO, size)
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	grid.update()
	for wall in walls:
		grid.set_point_solid(wall)
	return grid.get_point_path(from, to)
