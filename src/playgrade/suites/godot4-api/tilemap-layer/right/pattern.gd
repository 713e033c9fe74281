# Stamps a pattern, and looks the cell up among the used ones.
extends TileMapLayer


func paint_row(y: int, from_x: int, to_x: int) -> void:
	var pattern := TileMapPattern.new()
	for offset in to_x - from_x + 1:
		pattern.set_cell(Vector2i(offset, 0), 0, Vector2i.ZERO, 0)
	set_pattern(Vector2i(from_x, y), pattern)


func is_painted(cell: Vector2i) -> bool:
	return cell in get_used_cells()
