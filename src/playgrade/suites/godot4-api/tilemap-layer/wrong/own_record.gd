# Replies from its own record, which goes stale when other code edits the layer.
extends TileMapLayer

var _painted := {}


func paint_row(y: int, from_x: int, to_x: int) -> void:
	for x in range(from_x, to_x + 1):
		set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
		_painted[Vector2i(x, y)] = true


func is_painted(cell: Vector2i) -> bool:
	return cell in _painted
