extends TileMapLayer

var _passable := {}


func _init() -> void:
	physics_quadrant_size = 1


func set_passable(cell: Vector2i, passable: bool) -> void:
	_passable[cell] = passable
	notify_runtime_tile_data_update()


func cell_hit(from: Vector2, to: Vector2) -> Variant:
	var best: Variant = null
	var start := to_local(from)
	var end := to_local(to)
	for cell in get_used_cells():
		if _passable.get(cell, false):
			continue
		var pose := Transform2D.IDENTITY
		if is_cell_transposed(cell):
			pose = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
		pose = pose.scaled(
			Vector2(-1 if is_cell_flipped_h(cell) else 1, -1 if is_cell_flipped_v(cell) else 1)
		)
		pose.origin = map_to_local(cell)
		var data := get_cell_tile_data(cell)
		for layer in tile_set.get_physics_layers_count():
			for polygon in data.get_collision_polygons_count(layer):
				var points := pose * data.get_collision_polygon_points(layer, polygon)
				for index in points.size():
					var hit: Variant = Geometry2D.segment_intersects_segment(
						start, end, points[index - 1], points[index]
					)
					if hit != null:
						end = hit
						best = cell
	return best


func _use_tile_data_runtime_update(coords: Vector2i) -> bool:
	# A cell is rebuilt only if this says so, even to make it solid again.
	return coords in _passable


func _tile_data_runtime_update(coords: Vector2i, tile_data: TileData) -> void:
	if not _passable[coords]:
		return
	for layer in tile_set.get_physics_layers_count():
		tile_data.set_collision_polygons_count(layer, 0)
