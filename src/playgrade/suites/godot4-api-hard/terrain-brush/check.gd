## Values of TileSet.CellNeighbor, clockwise: each corner lies between two sides.
const SQUARE := [0, 3, 4, 7, 8, 11, 12, 15]
const DIAMOND := [2, 5, 6, 9, 10, 13, 14, 1]
const POINTED := [0, 3, 2, 5, 6, 7, 8, 11, 10, 13, 14, 15]
const FLAT := [2, 3, 4, 7, 6, 9, 10, 11, 12, 15, 14, 1]
const SHAPES := ["square", "isometric", "", "hexagonal"]
const MODES := ["corners and sides", "corners", "sides"]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for row: Array in [
		[0, 0, 0, SQUARE],
		[0, 0, 1, SQUARE],
		[0, 0, 2, SQUARE],
		[1, 0, 0, DIAMOND],
		[3, 0, 0, POINTED],
		[3, 1, 1, FLAT]
	]:
		var case := {"shape": row[0], "axis": row[1], "mode": row[2], "ring": row[3]}
		case.layout = rng.randi() % 6
		case.strokes = []
		for terrain: int in [0, 1, -1, 0, 0, 1, -1]:
			var cells: Array[Vector2i] = []
			var corner := Vector2i(rng.randi_range(-4, 0), rng.randi_range(-4, 0))
			for index in 25:
				if rng.randf() < (0.2 if terrain < 0 else 0.85):
					cells.append(corner + Vector2i(index % 5, index / 5))
			case.strokes.append({"cells": cells, "terrain": terrain})
		cases.append(case)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://terrain_brush.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "TileMapLayer")
	):
		return "terrain_brush.gd must be a script that extends TileMapLayer"
	for case: Dictionary in cases:
		var layer: TileMapLayer = answer.new()
		var catalogue := {}
		layer.set_tile_set(_tile_set(case, catalogue))
		stage.add_child(layer)
		var edits := []
		layer.get_tile_set().changed.connect(edits.append.bind(true))
		var terrains := {}
		for x in range(-5, 6):
			layer.set_cell(Vector2i(x, x % 2), 5, Vector2i(1, 0), posmod(x, 2))
		for stroke: Dictionary in case.strokes:
			var before := {}
			for cell in layer.get_used_cells():
				# Other code swaps some tiles for the rare variant, in source 2.
				if cell in terrains and (cell.x + cell.y) % 3 == 0:
					layer.set_cell(cell, 2, Vector2i.ZERO, layer.get_cell_alternative_tile(cell))
				before[cell] = _tile(layer, cell)
			layer.call("paint", stroke.cells.duplicate(), stroke.terrain)
			if edits:
				return "paint() should leave the tile set alone, but changed it"
			for cell: Vector2i in stroke.cells:
				terrains[cell] = stroke.terrain
				if stroke.terrain < 0:
					terrains.erase(cell)
					before.erase(cell)
			for cell: Vector2i in before.keys() + terrains.keys() + Array(layer.get_used_cells()):
				var problem := _judge(layer, case, cell, terrains, before.get(cell, []), catalogue)
				if problem:
					var facts := [
						SHAPES[case.shape], MODES[case.mode], stroke.terrain, cell, problem
					]
					return (
						"with %s tiles that match %s, after painting terrain %d, cell %s %s" % facts
					)
	return passed


static func _judge(
	layer: TileMapLayer,
	case: Dictionary,
	cell: Vector2i,
	terrains: Dictionary,
	old: Array,
	catalogue: Dictionary
) -> String:
	var tile := _tile(layer, cell)
	if cell not in terrains:
		return "" if tile == old else "should hold the tile %s, but holds %s" % [old, tile]
	var mask := 0
	for index: int in case.ring.size():
		if index % 2 == 0 or case.shape != TileSet.TILE_SHAPE_HEXAGON:
			var other := layer.get_neighbor_cell(cell, case.ring[index])
			mask |= int(terrains.get(other) == terrains[cell]) << index
	var want := [terrains[cell], _joined(case, mask)]
	if catalogue.get(tile) != want:
		return (
			"should have [terrain, joined sides and corners] %s, but has %s"
			% [want, catalogue.get(tile, "no terrain")]
		)
	if catalogue.get(old) == want:
		return (
			""
			if tile == old
			else "should keep its tile %s, which still fits, but has %s" % [old, tile]
		)
	return "was given a tile whose probability is 0" if tile[0] == 2 else ""


static func _tile(layer: TileMapLayer, cell: Vector2i) -> Array:
	if layer.get_cell_source_id(cell) < 0:
		return []
	return [
		layer.get_cell_source_id(cell),
		layer.get_cell_atlas_coords(cell),
		layer.get_cell_alternative_tile(cell)
	]


## The mask says which neighbours, by their place in the ring, have the same terrain.
static func _joined(case: Dictionary, mask: int) -> Array:
	var joined := []
	for index: int in case.ring.size():
		var needed := 1 << index
		if index % 2 == 1:
			needed *= int(case.shape != TileSet.TILE_SHAPE_HEXAGON)
			needed |= 1 << (index - 1) | 1 << ((index + 1) % case.ring.size())
		if mask & needed == needed and case.mode != 1 + index % 2:
			joined.append(case.ring[index])
	return joined


static func _tile_set(case: Dictionary, catalogue: Dictionary) -> TileSet:
	var tiles := TileSet.new()
	tiles.tile_shape = case.shape
	tiles.tile_offset_axis = case.axis
	tiles.tile_layout = case.layout
	for terrain_set in 2:
		tiles.add_terrain_set()
		tiles.set_terrain_set_mode(terrain_set, case.mode)
		tiles.add_terrain(terrain_set)
		tiles.add_terrain(terrain_set)
	var patterns := {}
	for mask: int in 1 << case.ring.size():
		if case.shape != TileSet.TILE_SHAPE_HEXAGON or mask & 0xAAA == 0:
			patterns[_joined(case, mask)] = true
	for id: int in [2, 5]:
		var source := TileSetAtlasSource.new()
		source.texture = ImageTexture.create_from_image(
			Image.create_empty(32, 16, false, Image.FORMAT_RGBA8)
		)
		tiles.add_source(source, id)
		source.create_tile(Vector2i(1, 0))
		var foreign := source.get_tile_data(
			Vector2i(1, 0), source.create_alternative_tile(Vector2i(1, 0))
		)
		foreign.terrain_set = 1
		foreign.terrain = 0
		source.create_tile(Vector2i.ZERO)
		var alternative := 0
		for terrain in 2:
			for joined: Array in patterns:
				alternative += 2
				source.create_alternative_tile(Vector2i.ZERO, alternative)
				var data := source.get_tile_data(Vector2i.ZERO, alternative)
				data.terrain_set = 0
				data.terrain = terrain
				data.probability = float(id == 5)
				for bit: int in joined:
					data.set_terrain_peering_bit(bit, terrain)
				catalogue[[id, Vector2i.ZERO, alternative]] = [terrain, joined]
	return tiles

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
