extends TileMapLayer

const H := TileSetAtlasSource.TRANSFORM_FLIP_H
const V := TileSetAtlasSource.TRANSFORM_FLIP_V
const T := TileSetAtlasSource.TRANSFORM_TRANSPOSE


func turn(area: Rect2i, quarter_turns: int) -> Rect2i:
	var block := _take(area)
	for _turn in posmod(quarter_turns, 4):
		for tile in block:
			tile.at = Vector2i(area.size.y - 1 - tile.at.y, tile.at.x)
			# The cell's flags toggle the tile's own, so it is their sum that turns.
			var drawn: int = tile.id ^ tile.own
			var turned := (drawn & ~(H | V)) ^ T
			turned |= (0 if drawn & V else H) | (V if drawn & H else 0)
			tile.id = turned ^ tile.own
		area.size = Vector2i(area.size.y, area.size.x)
	_put(area, block)
	return area


func mirror(area: Rect2i) -> void:
	var block := _take(area)
	for tile in block:
		tile.at.x = area.size.x - 1 - tile.at.x
		tile.id ^= H
	_put(area, block)


func _take(area: Rect2i) -> Array[Dictionary]:
	var block: Array[Dictionary] = []
	for cell in get_used_cells():
		if area.has_point(cell):
			var data := get_cell_tile_data(cell)
			var tile := {"at": cell - area.position, "id": get_cell_alternative_tile(cell)}
			tile.source = get_cell_source_id(cell)
			tile.atlas = get_cell_atlas_coords(cell)
			tile.own = 0
			block.append(tile)
			erase_cell(cell)
	return block


func _put(area: Rect2i, block: Array[Dictionary]) -> void:
	_take(area)
	for tile in block:
		set_cell(area.position + tile.at, tile.source, tile.atlas, tile.id)
