extends TileMapLayer


func paint(cells: Array[Vector2i], terrain: int) -> void:
	set_cells_terrain_connect(cells, 0, terrain, false)
