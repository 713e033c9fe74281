# Reuses its grid, which keeps the old walls while the size stays the same.
extends RefCounted

var grid := AStarGrid2D.new()


func find_path(
	size: Vector2i, walls: Array[Vector2i], from: Vector2i, to: Vector2i
) -> Array[Vector2i]:
	grid.region = Rect2i(Vector2i.ZERO, size)
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	grid.update()
	for wall in walls:
		grid.set_point_solid(wall)
	return grid.get_id_path(from, to)
