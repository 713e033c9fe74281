extends TileMapLayer
## A layer whose cells can be made passable one at a time.

var _passable := {}
var _restoring := {} # Cells that need one more update to be solid again.
var _requesting := false


func _init() -> void:
	# Cells that share a physics quadrant are rebuilt together, and those that did
	# not change would lose their runtime data.
	physics_quadrant_size = 1
	changed.connect(_request_cell_update)
	visibility_changed.connect(_request_cell_update)


func set_passable(cell: Vector2i, passable: bool) -> void:
	if passable == _passable.has(cell):
		return
	if passable:
		_passable[cell] = true
		_restoring.erase(cell)
	else:
		_passable.erase(cell)
		_restoring[cell] = true
	_request_cell_update()


func cell_hit(from: Vector2, to: Vector2) -> Variant:
	if tile_set == null or not enabled or not collision_enabled:
		return null
	var used := get_used_rect()
	if not used.has_area():
		return null
	var start := to_local(from)
	var end := to_local(to)
	var a := start / Vector2(tile_set.tile_size)
	var b := end / Vector2(tile_set.tile_size)

	# Go through the columns in the beam's order, and the rows it crosses in each.
	var columns := range(
		maxi(floori(minf(a.x, b.x) - 0.001), used.position.x),
		mini(floori(maxf(a.x, b.x) + 0.001), used.end.x - 1) + 1)
	if b.x < a.x:
		columns.reverse()
	var nearest := INF
	var found: Variant = null
	for x: int in columns:
		var y0: float = a.y
		var y1: float = b.y
		if absf(b.x - a.x) > 0.01:
			y0 = lerpf(a.y, b.y, clampf((x - 0.001 - a.x) / (b.x - a.x), 0.0, 1.0))
			y1 = lerpf(a.y, b.y, clampf((x + 1.001 - a.x) / (b.x - a.x), 0.0, 1.0))
		var first_row := maxi(floori(minf(y0, y1) - 0.001), used.position.y)
		var last_row := mini(floori(maxf(y0, y1) + 0.001), used.end.y - 1)
		for y in range(first_row, last_row + 1):
			var fraction := _fraction_to_cell(Vector2i(x, y), start, end)
			if fraction < nearest:
				nearest = fraction
				found = Vector2i(x, y)
		# Stop once the hit lies clearly before the next column.
		if nearest <= 1.0 and absf(lerpf(a.x, b.x, nearest) - (x + 0.5)) < 0.499:
			break
	return found


func _use_tile_data_runtime_update(coords: Vector2i) -> bool:
	return _passable.has(coords) or _restoring.has(coords)


func _tile_data_runtime_update(coords: Vector2i, tile_data: TileData) -> void:
	_restoring.erase(coords)
	if _passable.has(coords):
		for layer in tile_set.get_physics_layers_count():
			tile_data.set_collision_polygons_count(layer, 0)


func _request_cell_update() -> void:
	if _requesting or (_passable.is_empty() and _restoring.is_empty()):
		return
	_requesting = true # Both of these emit `changed`.
	if physics_quadrant_size != 1:
		physics_quadrant_size = 1
	notify_runtime_tile_data_update()
	_requesting = false


# How far along the local segment the cell's shapes are first met, or INF.
func _fraction_to_cell(cell: Vector2i, start: Vector2, end: Vector2) -> float:
	if _passable.has(cell):
		return INF
	var data := get_cell_tile_data(cell)
	if data == null:
		return INF
	var flags := get_cell_alternative_tile(cell)
	var origin := start - map_to_local(cell)
	var beam := end - start
	var nearest := INF
	for layer in tile_set.get_physics_layers_count():
		for polygon in data.get_collision_polygons_count(layer):
			var points := data.get_collision_polygon_points(layer, polygon)
			if points.size() < 3:
				continue
			for i in points.size():
				var p := _orient_point(points[i], flags)
				var edge := _orient_point(points[(i + 1) % points.size()], flags) - p
				var divisor := beam.cross(edge)
				if divisor == 0.0:
					continue
				var along_beam := (p - origin).cross(edge) / divisor
				var along_edge := (p - origin).cross(beam) / divisor
				if along_beam >= 0.0 and along_beam <= 1.0 and along_edge >= -0.0001 and along_edge <= 1.0001:
					nearest = minf(nearest, along_beam)
	return nearest


func _orient_point(point: Vector2, flags: int) -> Vector2:
	if flags & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
		point = Vector2(point.y, point.x)
	if flags & TileSetAtlasSource.TRANSFORM_FLIP_H:
		point.x = -point.x
	if flags & TileSetAtlasSource.TRANSFORM_FLIP_V:
		point.y = -point.y
	return point
