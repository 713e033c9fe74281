# Passes x, y and a tile, as in Godot 3.
extends TileMapLayer


func paint_row(y: int, from_x: int, to_x: int) -> void:
	for x in range(from_x, to_x + 1):
		set_cell(x, y, 0)


func is_painted(cell: Vector2i) -> bool:
	return get_cell_source_id(cell) != -1
