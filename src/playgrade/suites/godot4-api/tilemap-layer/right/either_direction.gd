# Takes the ends in either order, asks for the tile's data, and has a class_name.
class_name GridPainter
extends TileMapLayer

const SOURCE := 0


func paint_row(y: int, from_x: int, to_x: int) -> void:
	for x in range(mini(from_x, to_x), maxi(from_x, to_x) + 1):
		set_cell(Vector2i(x, y), GridPainter.SOURCE, Vector2i(0, 0))


func is_painted(cell: Vector2i) -> bool:
	return get_cell_tile_data(cell) != null
