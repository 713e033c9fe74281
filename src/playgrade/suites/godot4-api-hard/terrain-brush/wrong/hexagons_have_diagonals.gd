extends TileMapLayer


func paint(cells: Array[Vector2i], terrain: int) -> void:
	var terrains := {}
	for cell in get_used_cells():
		var data := get_cell_tile_data(cell)
		if data and data.terrain_set == 0:
			terrains[cell] = data.terrain
	for cell in cells:
		terrains[cell] = terrain
		if terrain < 0:
			erase_cell(cell)
	var choices := _choices()
	for cell: Vector2i in terrains:
		if terrains[cell] < 0:
			continue
		var sample: TileData = choices.values()[0][3]
		var want := [terrains[cell]]
		for bit in _bits(sample):
			var joined := _meeting(cell, bit).all(
				func(other: Vector2i) -> bool: return terrains.get(other) == terrains[cell]
			)
			want.append(terrains[cell] if joined else -1)
		if _pattern(get_cell_tile_data(cell)) != want:
			set_cell(cell, choices[want][0], choices[want][1], choices[want][2])


## The other cells at a side or corner. Sides are the even values, and the values run clockwise.
func _meeting(cell: Vector2i, bit: int) -> Array:
	if bit % 2 == 0:
		return [get_neighbor_cell(cell, bit)]
	var sides: Array
	var cells := []
	if false:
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
