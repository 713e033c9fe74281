class_name Acoustics
extends RefCounted
## How far a noise must travel, going round walls, glass and shut doors.

var _plan: FloorPlan
var _grid := AStarGrid2D.new()


func _init(plan: FloorPlan, walls: TileMapLayer) -> void:
	_plan = plan
	_grid.region = walls.get_used_rect()
	_grid.cell_size = Vector2.ONE * FloorPlan.TILE
	_grid.offset = _grid.cell_size / 2.0
	_grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	_grid.update()
	for cell in walls.get_used_cells():
		var tile := walls.get_cell_tile_data(cell)
		_grid.set_point_solid(cell, tile.get_collision_polygons_count(2) > 0)


func set_sealed(point: Vector2, is_sealed: bool) -> void:
	_grid.set_point_solid(_plan.cell_at(point), is_sealed)


func distance(from: Vector2, to: Vector2) -> float:
	if _plan.is_clear(from, to, FloorPlan.SOUNDPROOF):
		return from.distance_to(to)
	var points := _grid.get_point_path(_plan.open_cell(from, _grid), _plan.open_cell(to, _grid))
	if points.is_empty():
		return INF
	points.append(to)
	var length := 0.0
	var corner := from
	for i in range(1, points.size()):
		if not _plan.is_clear(corner, points[i], FloorPlan.SOUNDPROOF):
			length += corner.distance_to(points[i - 1])
			corner = points[i - 1]
	return length + corner.distance_to(to)
