class_name FloorPlan
extends RefCounted
## Questions about the building: what is underfoot, what is in the way, and how to get there.

const TILE := 20
const SOLID := 1
const OPAQUE := 2
## What a wedged door adds to a walk, in tiles: more than any way round could.
const KICK_COST := 2000.0

var _floor: TileMapLayer
var _space: PhysicsDirectSpaceState2D
var _grid := AStarGrid2D.new()
var _query := PhysicsRayQueryParameters2D.new()
var _wedged: Array[Vector2i] = []


func _init(heist: Node2D) -> void:
	_floor = heist.get_node("Floor")
	_space = heist.get_world_2d().direct_space_state
	var walls: TileMapLayer = heist.get_node("Walls")
	walls.update_internals()
	_grid.region = walls.get_used_rect()
	_grid.cell_size = Vector2.ONE * TILE
	_grid.offset = _grid.cell_size / 2.0
	_grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	_grid.update()
	for cell in walls.get_used_cells():
		_grid.set_point_solid(cell)


func cell_at(point: Vector2) -> Vector2i:
	var cell := Vector2i((point / TILE).floor())
	return cell.clamp(_grid.region.position, _grid.region.end - Vector2i.ONE)


func surface_at(point: Vector2) -> String:
	var tile := _floor.get_cell_tile_data(cell_at(point))
	return tile.get_custom_data("surface") if tile else "stone"


func set_barred(point: Vector2, is_barred: bool) -> void:
	_grid.set_point_solid(cell_at(point), is_barred)


## Bars a door to all but a man with no other way.
func set_wedged(point: Vector2, is_wedged: bool) -> void:
	var cell := cell_at(point)
	_wedged.erase(cell)
	if is_wedged:
		_wedged.append(cell)
	_grid.set_point_solid(cell, is_wedged)
	_grid.set_point_weight_scale(cell, KICK_COST if is_wedged else 1.0)


## How far a straight line gets before it meets something on those layers.
func trace(from: Vector2, to: Vector2, layers := OPAQUE) -> Vector2:
	_query.from = from
	_query.to = to
	_query.collision_mask = layers
	return _space.intersect_ray(_query).get("position", to)


func is_clear(from: Vector2, to: Vector2, layers := OPAQUE) -> bool:
	return trace(from, to, layers) == to


## Whether a straight line keeps that far from anything solid, on both sides.
func has_room(from: Vector2, to: Vector2, room: float) -> bool:
	var side := from.direction_to(to).orthogonal() * room
	for shift: Vector2 in [Vector2.ZERO, side, -side]:
		if not is_clear(from + shift, to + shift, SOLID):
			return false
	return true


## The corners of a walk to that point, or as near to it as the staff can get.
## For one who can kick, it leads through the fewest wedged doors that will get him there.
func way(from: Vector2, to: Vector2, can_kick := false) -> PackedVector2Array:
	var start := _open_cell(from)
	var goal := _open_cell(to)
	var points := _grid.get_point_path(start, goal, true)
	if points.is_empty():
		return points
	if can_kick and cell_at(points[-1]) != goal and not _wedged.is_empty():
		var forced := _forced_way(start, goal)
		if not forced.is_empty():
			points = forced
	if cell_at(points[-1]) == cell_at(to):
		points[-1] = to
	if points.size() > 1 and start == cell_at(from):
		points.remove_at(0)
	return points


## Whether a man could get there, kicking in what he must.
func can_reach(from: Vector2, to: Vector2) -> bool:
	return not _forced_way(_open_cell(from), _open_cell(to)).is_empty()


## That point, or the nearest place to stand if it is barred.
func open_spot(point: Vector2) -> Vector2:
	var cell := _open_cell(point)
	return point if cell == cell_at(point) else _grid.get_point_position(cell)


func _forced_way(start: Vector2i, goal: Vector2i) -> PackedVector2Array:
	for cell in _wedged:
		_grid.set_point_solid(cell, false)
	var points := _grid.get_point_path(start, goal)
	for cell in _wedged:
		_grid.set_point_solid(cell, true)
	return points


func _open_cell(point: Vector2) -> Vector2i:
	var home := cell_at(point)
	if not _grid.is_point_solid(home):
		return home
	var best := home
	var least := INF
	for x in range(-2, 3):
		for y in range(-2, 3):
			var cell := home + Vector2i(x, y)
			if not _grid.is_in_boundsv(cell) or _grid.is_point_solid(cell):
				continue
			var gap := _grid.get_point_position(cell).distance_to(point)
			if gap < least:
				least = gap
				best = cell
	return best
