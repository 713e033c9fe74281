const SIZE := 6
const LAG_FRAMES := 4
## For each tile, its polygons as [physics layer, points].
const TILES := [
	[[0, [Vector2(-16, -16), Vector2(16, -16), Vector2(16, 16), Vector2(-16, 16)]]],
	[[0, [Vector2(-14, 14), Vector2(14, -4), Vector2(14, 14)]]],
	[
		[1, [Vector2(-14, -14), Vector2(-8, -14), Vector2(-8, 14), Vector2(-14, 14)]],
		[1, [Vector2(4, 0), Vector2(14, 0), Vector2(14, 14), Vector2(4, 14)]],
	],
	[],
]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 3:
		var case := {"cells": {}, "rays": [], "passable": [], "pose": Transform2D.IDENTITY}
		if index > 0:
			var offset := Vector2(rng.randf_range(-300, 300), rng.randf_range(-300, 300))
			case.pose = Transform2D(rng.randf() * TAU, Vector2.ONE * (0.5 + index * 0.5), 0, offset)
		for number in SIZE * SIZE:
			var cell := Vector2i(number % SIZE - 2, number / SIZE - 2)
			case.cells[cell] = [
				number % 4 if number < 8 else rng.randi() % 4,
				(rng.randi() % 8) * TileSetAtlasSource.TRANSFORM_FLIP_H
			]
			if number % 3 == 0 or rng.randf() < 0.2:
				case.passable.append(cell)
		for _ray in 40:
			var from := Vector2(32, 32) + Vector2.from_angle(rng.randf() * TAU) * 170
			case.rays.append([from, Vector2(rng.randf_range(-90, 150), rng.randf_range(-90, 150))])
		cases.append(case)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://phase_walls.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "TileMapLayer")
	):
		return "phase_walls.gd must be a script that extends TileMapLayer"
	for case: Dictionary in cases:
		var layer: TileMapLayer = answer.new()
		var twin := TileMapLayer.new()
		var tiles := _tile_set()
		var cells: Dictionary = case.cells.duplicate()
		for each: TileMapLayer in [layer, twin]:
			each.set_tile_set(tiles)
			each.set_transform(case.pose)
			stage.add_child(each)
		# The other layer has a wall across many beams, and a cell of each tile further out.
		var others := {Vector2i(20, 0): [0, 0], Vector2i(21, 0): [1, 0], Vector2i(22, 0): [2, 0]}
		for y in range(-2, 4):
			others[Vector2i(-3, y)] = [0, 0]
		_fill(layer, cells)
		var open := []
		for step: String in [
			"at first",
			"after set_passable()",
			"after other code set and erased some cells",
			"after making some cells solid again"
		]:
			if step == "after set_passable()":
				open = case.passable.duplicate()
				for cell: Vector2i in open:
					layer.call("set_passable", cell, true)
			elif "other code" in step:
				var edits := {
					open[0]: [2, 0], Vector2i(3, 3): [(cells[Vector2i(3, 3)][0] + 1) % 3, 0]
				}
				cells.merge(edits, true)
				_fill(layer, edits)
				cells.erase(Vector2i(-1, -2))
				layer.erase_cell(Vector2i(-1, -2))
				_fill(twin, others)
			elif "again" in step:
				for _cell in 5:
					layer.call("set_passable", open.pop_front(), false)
			for _frame in LAG_FRAMES:
				await stage.get_tree().physics_frame
			var problem := _wrong_cell(layer, cells, open)
			if not problem and twin.get_used_cells():
				problem = _wrong_cell(twin, others, [])
			if not problem:
				problem = _wrong_hit(layer, cells, open, case.rays)
			if problem:
				return "%s, %s" % [step, problem]
		layer.free()
		twin.free()
	return passed


static func _fill(layer: TileMapLayer, cells: Dictionary) -> void:
	for cell: Vector2i in cells:
		layer.set_cell(cell, 0, Vector2i(cells[cell][0], 0), cells[cell][1])


static func _wrong_cell(layer: TileMapLayer, cells: Dictionary, open: Array) -> String:
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = CircleShape2D.new()
	query.shape.radius = 0.5
	for cell: Vector2i in cells:
		var tile := [layer.get_cell_atlas_coords(cell).x, layer.get_cell_alternative_tile(cell)]
		if tile != cells[cell]:
			return "cell %s should keep its tile %s, but has %s" % [cell, cells[cell], tile]
		for polygon in _polygons(cell, tile):
			query.transform.origin = layer.to_global(
				polygon[0] * 0.3 + polygon[1] * 0.3 + polygon[2] * 0.4
			)
			var solid := not (
				layer.get_world_2d().direct_space_state.intersect_shape(query).is_empty()
			)
			if solid == (cell in open):
				var states := ["passable", "solid"]
				return (
					"cell %s should be %s, but is %s"
					% [cell, states[int(not solid)], states[int(solid)]]
				)
	return ""


static func _wrong_hit(layer: TileMapLayer, cells: Dictionary, open: Array, rays: Array) -> String:
	for ray: Array in rays:
		var want: Variant = null
		var end: Vector2 = ray[1]
		var corners := []
		var doubtful := false
		for cell: Vector2i in cells:
			for polygon in _polygons(cell, cells[cell]) if cell not in open else []:
				for index: int in polygon.size():
					var edge := [polygon[index - 1], polygon[index]]
					corners.append(edge[0])
					doubtful = doubtful or _near(ray[1], edge[0], edge[1])
					var hit: Variant = Geometry2D.segment_intersects_segment(
						ray[0], end, edge[0], edge[1]
					)
					if hit != null:
						end = hit
						want = cell
		for corner: Vector2 in corners:
			doubtful = doubtful or _near(corner, ray[0], end)
		var ends := [layer.to_global(ray[0]), layer.to_global(ray[1])]
		var got: Variant = layer.callv("cell_hit", ends)
		if not doubtful and not is_same(got, want):
			return "cell_hit(%s, %s) should be %s, but is %s" % (ends + [want, got])
	return ""


static func _near(point: Vector2, from: Vector2, to: Vector2) -> bool:
	return Geometry2D.get_closest_point_to_segment(point, from, to).distance_to(point) < 1


static func _polygons(cell: Vector2i, tile: Array) -> Array:
	var polygons := []
	for shape: Array in TILES[tile[0]]:
		polygons.append([])
		for point: Vector2 in shape[1]:
			if tile[1] & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
				point = Vector2(point.y, point.x)
			point.x *= -1 if tile[1] & TileSetAtlasSource.TRANSFORM_FLIP_H else 1
			point.y *= -1 if tile[1] & TileSetAtlasSource.TRANSFORM_FLIP_V else 1
			polygons[-1].append(point + Vector2(cell * 32) + Vector2(16, 16))
	return polygons


static func _tile_set() -> TileSet:
	var tiles := TileSet.new()
	tiles.tile_size = Vector2i(32, 32)
	for index in 2:
		tiles.add_physics_layer()
		tiles.set_physics_layer_collision_layer(index, 1 << (3 * index))
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(
		Image.create_empty(64, 16, false, Image.FORMAT_RGBA8)
	)
	tiles.add_source(source, 0)
	for x in TILES.size():
		source.create_tile(Vector2i(x, 0))
		var data := source.get_tile_data(Vector2i(x, 0), 0)
		for index: int in TILES[x].size():
			data.add_collision_polygon(TILES[x][index][0])
			data.set_collision_polygon_points(TILES[x][index][0], index, TILES[x][index][1])
	return tiles

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
