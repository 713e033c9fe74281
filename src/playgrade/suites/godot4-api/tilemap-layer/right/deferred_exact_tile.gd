# Paints at the end of the frame, and counts only its own tile as painted.
extends TileMapLayer


func paint_row(y: int, from_x: int, to_x: int) -> void:
	for x in range(from_x, to_x + 1):
		set_cell.call_deferred(Vector2i(x, y), 0, Vector2i.ZERO)


func is_painted(cell: Vector2i) -> bool:
	return get_cell_source_id(cell) == 0 and get_cell_atlas_coords(cell) == Vector2i.ZERO
