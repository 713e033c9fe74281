## Each case is one layer's position, and the rows painted on it as [y, from_x, to_x].

static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [
		{
			"position": Vector2.ZERO,
			"rows": [[2, 1, 4], [0, 0, 0], [2, 3, 6], [-1, -3, 1], [2, 1, 4]]
		}
	]
	for _case in 3:
		var rows := []
		for _row in 3:
			var from_x := rng.randi_range(-60, 60)
			rows.append([rng.randi_range(-60, 60), from_x, from_x + rng.randi_range(1, 25)])
		var offset := Vector2(rng.randi_range(-500, 500), rng.randi_range(-500, 500))
		cases.append({"position": offset, "rows": rows})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://grid_painter.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "TileMapLayer")
	):
		return "grid_painter.gd must be a script that extends TileMapLayer"
	for case: Dictionary in cases:
		var layer: TileMapLayer = answer.new()
		layer.set_tile_set(_tile_set())
		layer.set_position(case.position)
		stage.add_child(layer)
		if not layer.has_method("paint_row") or not layer.has_method("is_painted"):
			return "the script needs the methods paint_row(y, from_x, to_x) and is_painted(cell)"
		await _wait(stage, 1)
		var painted := {}
		for row: Array in case.rows:
			var done := "after paint_row(%d, %d, %d)" % row
			# A row covers whatever was there.
			layer.set_cell(Vector2i(row[1], row[0]), 1, Vector2i(1, 0))
			layer.call("paint_row", row[0], row[1], row[2])
			await _wait(stage, 1)
			for x in range(row[1], row[2] + 1):
				painted[Vector2i(x, row[0])] = true
			var problem := _wrong_tile(layer, painted)
			var around := Rect2i(row[1], row[0], row[2] - row[1] + 1, 1).grow(1)
			if not problem:
				problem = _wrong_reply(layer, painted, around)
			if problem:
				return "%s, %s" % [done, problem]

		# The reply must come from the layer, not from a record of the calls.
		var erased: Vector2i = painted.keys()[0]
		var added := Vector2i(erased.y, 100)
		layer.erase_cell(erased)
		layer.set_cell(added, 0, Vector2i.ZERO)
		painted.erase(erased)
		painted[added] = true
		await _wait(stage, 1)
		for cell: Vector2i in [erased, added]:
			var problem := _wrong_reply(layer, painted, Rect2i(cell, Vector2i.ONE))
			if problem:
				return "after other code erased %s and painted %s, %s" % [erased, added, problem]
	return passed


static func _wrong_tile(layer: TileMapLayer, painted: Dictionary) -> String:
	for cell: Vector2i in painted:
		var source := layer.get_cell_source_id(cell)
		var atlas := layer.get_cell_atlas_coords(cell)
		if source != 0 or atlas != Vector2i.ZERO:
			var seen := (
				"is empty" if source == -1 else "holds source %d, atlas %s" % [source, atlas]
			)
			return "cell %s should hold source 0, atlas (0, 0), but %s" % [cell, seen]
	for cell in layer.get_used_cells():
		if cell not in painted:
			return "cell %s is in no row and should be empty, but holds a tile" % cell
	return ""


static func _wrong_reply(layer: TileMapLayer, painted: Dictionary, area: Rect2i) -> String:
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			var cell := Vector2i(x, y)
			var reply: Variant = layer.call("is_painted", cell)
			if not is_same(reply, cell in painted):
				var facts := [cell, cell in painted, var_to_str(reply)]
				return "is_painted(%s) should return %s, but returned %s" % facts
	return ""


## Two sources of two tiles each, so that a wrong tile is still a tile.
static func _tile_set() -> TileSet:
	var tiles := TileSet.new()
	for id in 2:
		var source := TileSetAtlasSource.new()
		var image := Image.create_empty(32, 16, false, Image.FORMAT_RGBA8)
		source.texture = ImageTexture.create_from_image(image)
		source.create_tile(Vector2i(0, 0))
		source.create_tile(Vector2i(1, 0))
		tiles.add_source(source, id)
	return tiles


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
