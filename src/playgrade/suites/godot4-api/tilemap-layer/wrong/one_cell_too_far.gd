# Goes past to_x.
extends TileMapLayer


func paint_row(y: int, from_x: int, to_x: int) -> void:
	for x in range(from_x, to_x + 2):
		set_cell(Vector2i(x, y), 0, Vector2i.ZERO)


func is_painted(cell: Vector2i) -> bool:
	return get_cell_source_id(cell) != -1
