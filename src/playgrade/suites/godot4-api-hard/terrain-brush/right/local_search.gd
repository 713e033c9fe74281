extends TileMapLayer


func paint(cells: Array[Vector2i], terrain: int) -> void:
	var near := {}
	for cell in cells:
		for side in get_surrounding_cells(cell):
			near[side] = true
			for other in get_surrounding_cells(side):
				near[other] = true
	var tiles := _choices().values()
	for cell: Vector2i in near:
		var own := _terrain(cell, cells, terrain)
		if own < 0:
			if cell in cells:
				erase_cell(cell)
			continue
		var fitting := [[0, 0, 0, get_cell_tile_data(cell)]] + tiles
		fitting = fitting.filter(
			func(t): return t[3] and t[3].terrain_set == 0 and t[3].terrain == own
		)
		for bit: int in _bits(tiles[0][3]):
			var value := own
			for other: Vector2i in _meeting(cell, bit):
				if _terrain(other, cells, terrain) != own:
					value = -1
			fitting = fitting.filter(func(t): return t[3].get_terrain_peering_bit(bit) == value)
		if fitting[0][3] != get_cell_tile_data(cell):
			set_cell(cell, fitting[0][0], fitting[0][1], fitting[0][2])


func _terrain(cell: Vector2i, cells: Array[Vector2i], terrain: int) -> int:
	if cell in cells:
		return terrain
	var data := get_cell_tile_data(cell)
	return data.terrain if data and data.terrain_set == 0 else -1


func _meeting(cell: Vector2i, bit: int) -> Array:
	if bit % 2 == 0:
		return [get_neighbor_cell(cell, bit)]
	var sides: Array
	var cells := []
	if tile_set.tile_shape == TileSet.TILE_SHAPE_HEXAGON:
		var pointed := tile_set.tile_offset_axis == TileSet.TILE_OFFSET_AXIS_HORIZONTAL
		var between := {3: [0, 2], 5: [2, 6], 7: [6, 8], 11: [8, 10], 13: [10, 14], 15: [14, 0]}
		if not pointed:
			between = {1: [14, 2], 3: [2, 4], 7: [4, 6], 9: [6, 10], 11: [10, 12], 15: [12, 14]}
		sides = between[bit]
	else:
		sides = [posmod(bit - 3, 16), bit, (bit + 1) % 16]
	for side: int in sides:
		cells.append(get_neighbor_cell(cell, side))
	return cells


func _bits(data: TileData) -> Array:
	return range(16).filter(data.is_valid_terrain_peering_bit)


func _pattern(data: TileData) -> Array:
	if data == null or data.terrain_set != 0:
		return []
	return [data.terrain] + _bits(data).map(data.get_terrain_peering_bit)


func _choices() -> Dictionary:
	var choices := {}
	for index in tile_set.get_source_count():
		var id := tile_set.get_source_id(index)
		var source := tile_set.get_source(id) as TileSetAtlasSource
		for tile in source.get_tiles_count() if source else 0:
			var atlas := source.get_tile_id(tile)
			for number in source.get_alternative_tiles_count(atlas):
				var alternative := source.get_alternative_tile_id(atlas, number)
				var data := source.get_tile_data(atlas, alternative)
				if data.terrain_set == 0 and data.probability > 0:
					choices.get_or_add(_pattern(data), [id, atlas, alternative, data])
	return choices
