const FLAGS := [
	TileSetAtlasSource.TRANSFORM_FLIP_H,
	TileSetAtlasSource.TRANSFORM_FLIP_V,
	TileSetAtlasSource.TRANSFORM_TRANSPOSE,
]
const CLOCKWISE := Transform2D(Vector2.DOWN, Vector2.LEFT, Vector2.ZERO)


## An edit has turns, or null for a mirror.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for _case in 3:
		var cells := {}
		for index in 196:
			var alternative := rng.randi() % 8
			for flag: int in FLAGS:
				alternative |= flag * (rng.randi() % 2)
			if rng.randf() < 0.8:
				var tile := [3 * (rng.randi() % 2), Vector2i(rng.randi() % 2, 0), alternative]
				cells[Vector2i(index % 14 - 7, index / 14 - 7)] = tile
		var edits := []
		for turns: Variant in [1, null, 2, -1, 0, 3, null, 4, rng.randi_range(-11, -5)]:
			var area := Rect2i(
				rng.randi_range(-6, 0),
				rng.randi_range(-6, 0),
				rng.randi_range(1, 6),
				rng.randi_range(2, 6)
			)
			edits.append({"area": area, "turns": turns})
		cases.append({"cells": cells, "edits": edits})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://room_tools.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "TileMapLayer")
	):
		return "room_tools.gd must be a script that extends TileMapLayer"
	for case: Dictionary in cases:
		var layer: TileMapLayer = answer.new()
		var tiles := _tile_set()
		layer.set_tile_set(tiles)
		stage.add_child(layer)
		for cell: Vector2i in case.cells:
			layer.set_cell(cell, case.cells[cell][0], case.cells[cell][1], case.cells[cell][2])
		var want := _picture(layer)
		for edit: Dictionary in case.edits:
			var area: Rect2i = edit.area
			var done := "mirror(%s)" % area
			if edit.turns == null:
				layer.call("mirror", area)
				_move(want, area, Transform2D.FLIP_X)
			else:
				done = "turn(%s, %d)" % [area, edit.turns]
				var got: Variant = layer.call("turn", area, edit.turns)
				var turn := Transform2D.IDENTITY
				for _turn in posmod(edit.turns, 4):
					turn *= CLOCKWISE
				var covered := _move(want, area, turn)
				if not is_same(got, covered):
					return "%s should return %s, but returned %s" % [done, covered, got]
			await _wait(stage, 1)
			var seen := _picture(layer)
			for cell: Vector2i in want.keys() + seen.keys():
				if want.get(cell) != seen.get(cell):
					return (
						"after %s, cell %s should be %s, but is %s"
						% [done, cell, _describe(want.get(cell)), _describe(seen.get(cell))]
					)
		if layer.get_tile_set() != tiles:
			return "the layer should keep its tile set, but has another"
	return passed


static func _move(picture: Dictionary, area: Rect2i, change: Transform2D) -> Rect2i:
	var moved := change * Rect2(area)
	var covered := Rect2i(area.position, moved.size)
	var before := picture.duplicate()
	for cell: Vector2i in before:
		if area.has_point(cell) or covered.has_point(cell):
			picture.erase(cell)
	for cell: Vector2i in before:
		if area.has_point(cell):
			var centre := change * (Vector2(cell) + Vector2(0.5, 0.5)) - moved.position
			picture[area.position + Vector2i(centre)] = (
				before[cell].slice(0, 3) + [change * before[cell][3]]
			)
	return covered


## The engine toggles each of a tile's three settings by the cell's flag. It then transposes the
## image, and flips it last.
static func _picture(layer: TileMapLayer) -> Dictionary:
	var picture := {}
	for cell in layer.get_used_cells():
		var id := layer.get_cell_alternative_tile(cell)
		var data := layer.get_cell_tile_data(cell)
		var drawn := Transform2D.IDENTITY
		if data and data.transpose != bool(id & FLAGS[2]):
			drawn = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
		if data and data.flip_h != bool(id & FLAGS[0]):
			drawn = Transform2D.FLIP_X * drawn
		if data and data.flip_v != bool(id & FLAGS[1]):
			drawn = Transform2D.FLIP_Y * drawn
		picture[cell] = [
			layer.get_cell_source_id(cell), layer.get_cell_atlas_coords(cell), id % FLAGS[0], drawn
		]
	return picture


static func _describe(tile: Variant) -> String:
	if tile == null:
		return "empty"
	var facts: Array = tile.slice(0, 3) + [Vector2i(tile[3].x), Vector2i(tile[3].y)]
	return "source %d, atlas %s, alternative %d, drawn with its x along %s and y along %s" % facts


static func _tile_set() -> TileSet:
	var tiles := TileSet.new()
	for id: int in [0, 3]:
		var source := TileSetAtlasSource.new()
		source.texture = ImageTexture.create_from_image(
			Image.create_empty(32, 16, false, Image.FORMAT_RGBA8)
		)
		for x in 2:
			source.create_tile(Vector2i(x, 0))
			for alternative in range(1, 8):
				source.create_alternative_tile(Vector2i(x, 0), alternative)
				var data := source.get_tile_data(Vector2i(x, 0), alternative)
				data.flip_h = (alternative + x) & 1
				data.flip_v = (alternative + id) & 2
				data.transpose = (alternative + id) & 4
		tiles.add_source(source, id)
	return tiles


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
