extends TileMapLayer
## Paints terrain set 0, so that every terrain tile fits its surroundings exactly.

const TERRAIN_SET = 0

# The peering bits in order around a cell: a side, a corner, a side, and so on.
const SQUARE_RING = [
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE, TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_TOP_SIDE, TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER,
]
const ISOMETRIC_RING = [
	TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_CORNER,
	TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_SIDE, TileSet.CELL_NEIGHBOR_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_TOP_LEFT_SIDE, TileSet.CELL_NEIGHBOR_TOP_CORNER,
	TileSet.CELL_NEIGHBOR_TOP_RIGHT_SIDE, TileSet.CELL_NEIGHBOR_RIGHT_CORNER,
]
const HORIZONTAL_HEX_RING = [
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER,
	TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_CORNER,
	TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE, TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_TOP_LEFT_SIDE, TileSet.CELL_NEIGHBOR_TOP_CORNER,
	TileSet.CELL_NEIGHBOR_TOP_RIGHT_SIDE, TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER,
]
const VERTICAL_HEX_RING = [
	TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_SIDE, TileSet.CELL_NEIGHBOR_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_TOP_LEFT_SIDE, TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_TOP_SIDE, TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER,
	TileSet.CELL_NEIGHBOR_TOP_RIGHT_SIDE, TileSet.CELL_NEIGHBOR_RIGHT_CORNER,
]

var _ring := []
var _matched: Array[int] = [] # The places in the ring that the terrain set matches.


func paint(cells: Array[Vector2i], terrain: int) -> void:
	if tile_set == null or tile_set.get_terrain_sets_count() <= TERRAIN_SET:
		return
	_read_layout()
	var terrains := {}
	var affected := {}
	for cell in cells:
		terrains[cell] = terrain
		affected[cell] = true
		if terrain < 0:
			erase_cell(cell)
		for place in _ring.size():
			if _has_cell_at(place):
				affected[get_neighbor_cell(cell, _ring[place])] = true

	var catalog := {}
	for cell: Vector2i in affected:
		var own := _terrain_at(cell, terrains)
		if own < 0:
			continue
		var wanted := Vector2i(own, _wanted_bits(cell, own, terrains))
		if _pattern_of(get_cell_tile_data(cell)) == wanted:
			continue
		if catalog.is_empty():
			catalog = _build_catalog()
		if catalog.has(wanted):
			var tile := _choose(catalog[wanted])
			set_cell(cell, tile["source"], tile["coords"], tile["alternative"])
		else:
			push_error("No tile of terrain %d fits the cell %s." % [own, cell])


func _read_layout() -> void:
	if tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE:
		_ring = SQUARE_RING
	elif tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
		_ring = ISOMETRIC_RING
	elif tile_set.tile_offset_axis == TileSet.TILE_OFFSET_AXIS_HORIZONTAL:
		_ring = HORIZONTAL_HEX_RING
	else:
		_ring = VERTICAL_HEX_RING
	var mode := tile_set.get_terrain_set_mode(TERRAIN_SET)
	_matched.clear()
	for place in _ring.size():
		if place % 2 == 0 and mode != TileSet.TERRAIN_MODE_MATCH_CORNERS:
			_matched.append(place)
		elif place % 2 == 1 and mode != TileSet.TERRAIN_MODE_MATCH_SIDES:
			_matched.append(place)


# At a hexagon's corner only the cells of the two adjoining sides meet it.
func _has_cell_at(place: int) -> bool:
	return place % 2 == 0 or _ring.size() == 8


func _terrain_at(cell: Vector2i, terrains: Dictionary) -> int:
	if not terrains.has(cell):
		var data := get_cell_tile_data(cell)
		terrains[cell] = data.terrain if data != null and data.terrain_set == TERRAIN_SET else -1
	return terrains[cell]


func _wanted_bits(cell: Vector2i, own: int, terrains: Dictionary) -> int:
	var alike: Array[bool] = []
	for place in _ring.size():
		alike.append(not _has_cell_at(place) or _terrain_at(get_neighbor_cell(cell, _ring[place]), terrains) == own)
	var bits := 0
	for place in _matched:
		if alike[place] and (place % 2 == 0 or (alike[place - 1] and alike[(place + 1) % alike.size()])):
			bits |= 1 << place
	return bits


# A tile's terrain and the places where it has it, or (-1, -1) if it fits nowhere.
func _pattern_of(data: TileData) -> Vector2i:
	if data == null or data.terrain_set != TERRAIN_SET or data.terrain < 0:
		return Vector2i(-1, -1)
	var bits := 0
	for place in _matched:
		var peer := data.get_terrain_peering_bit(_ring[place])
		if peer == data.terrain:
			bits |= 1 << place
		elif peer >= 0:
			return Vector2i(-1, -1)
	return Vector2i(data.terrain, bits)


func _build_catalog() -> Dictionary:
	var catalog := {}
	for s in tile_set.get_source_count():
		var source_id := tile_set.get_source_id(s)
		var atlas := tile_set.get_source(source_id) as TileSetAtlasSource
		if atlas == null:
			continue
		for t in atlas.get_tiles_count():
			var coords := atlas.get_tile_id(t)
			for a in atlas.get_alternative_tiles_count(coords):
				var alternative := atlas.get_alternative_tile_id(coords, a)
				var data := atlas.get_tile_data(coords, alternative)
				var pattern := _pattern_of(data)
				if pattern.x >= 0 and data.probability > 0.0:
					catalog.get_or_add(pattern, []).append({
						"source": source_id, "coords": coords,
						"alternative": alternative, "weight": data.probability,
					})
	return catalog


func _choose(tiles: Array) -> Dictionary:
	var total := 0.0
	for tile: Dictionary in tiles:
		total += tile["weight"]
	var roll := randf() * total
	for tile: Dictionary in tiles:
		roll -= tile["weight"]
		if roll <= 0.0:
			return tile
	return tiles.back()
