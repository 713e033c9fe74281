class_name FloorPlan
extends RefCounted
## Questions about the building: what is underfoot, what is in the way, and how to get there.

const TILE := 20
const SOLID := 1
const OPAQUE := 2
const SOUNDPROOF := 8
## How far the staff keep from anything solid.
const ELBOW := 7.0
## How many tiles' walk it is worth to go round one that somebody is on.
const CROWDED := 4.0

## Goes up whenever a door changes what can be seen.
var revision := 0

var _dressing: TileMapLayer
var _floor: TileMapLayer
var _space: PhysicsDirectSpaceState2D
var _grid := AStarGrid2D.new()
var _query := PhysicsRayQueryParameters2D.new()


func _init(heist: Node2D) -> void:
	_floor = heist.get_node("Floor")
	_dressing = heist.get_node("Dressing")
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
	var tile := _dressing.get_cell_tile_data(cell_at(point))
	if not tile:
		tile = _floor.get_cell_tile_data(cell_at(point))
	return tile.get_custom_data("surface") if tile else "stone"


func set_barred(point: Vector2, is_barred: bool) -> void:
	_grid.set_point_solid(cell_at(point), is_barred)


## How far a straight line gets before it meets something on those layers.
func trace(from: Vector2, to: Vector2, layers := OPAQUE) -> Vector2:
	_query.from = from
	_query.to = to
	_query.collision_mask = layers
	return _space.intersect_ray(_query).get("position", to)


func is_clear(from: Vector2, to: Vector2, layers := OPAQUE) -> bool:
	return trace(from, to, layers) == to


## The corners of a walk to that point, or as near to it as the staff can get.
func way(from: Vector2, to: Vector2, crowd: PackedVector2Array) -> PackedVector2Array:
	for point in crowd:
		_grid.set_point_weight_scale(cell_at(point), CROWDED)
	var points := _grid.get_point_path(_open_cell(from), _open_cell(to), true)
	for point in crowd:
		_grid.set_point_weight_scale(cell_at(point), 1.0)
	if points.is_empty():
		return points
	if cell_at(points[-1]) == cell_at(to):
		var play := Vector2.ONE * (TILE / 2.0 - ELBOW)
		var end := to if _has_room(to, to) else to.clamp(points[-1] - play, points[-1] + play)
		if _has_room(points[-2] if points.size() > 1 else from, end):
			points[-1] = end
		else:
			points.append(end)
	if points.size() > 1 and _has_room(from, points[1]):
		points.remove_at(0)
	return points


## The middles of the tiles that one leg can lead to.
func steps_from(point: Vector2) -> Array[Vector2]:
	var home := cell_at(point)
	var is_centred := point == _grid.get_point_position(home)
	var steps: Array[Vector2] = []
	for x in range(-1, 2):
		for y in range(-1, 2):
			var cell := home + Vector2i(x, y)
			if _is_barred(cell) or _is_barred(Vector2i(cell.x, home.y)):
				continue
			if _is_barred(Vector2i(home.x, cell.y)):
				continue
			var middle := _grid.get_point_position(cell)
			if middle != point and (is_centred or cell == home or _has_room(point, middle)):
				steps.append(middle)
	return steps


func _is_barred(cell: Vector2i) -> bool:
	return not _grid.is_in_boundsv(cell) or _grid.is_point_solid(cell)


func _has_room(from: Vector2, to: Vector2) -> bool:
	var samples := maxi(ceili(from.distance_to(to) / 3.0), 1)
	var reach := ELBOW - 0.1
	for i in samples + 1:
		var point := from.lerp(to, float(i) / samples)
		for x: float in [-reach, reach]:
			for y: float in [-reach, reach]:
				if _is_barred(cell_at(point + Vector2(x, y))):
					return false
	return true


func _open_cell(point: Vector2) -> Vector2i:
	var home := cell_at(point)
	if not _is_barred(home):
		return home
	var best := home
	var least := INF
	for x in range(-2, 3):
		for y in range(-2, 3):
			var cell := home + Vector2i(x, y)
			if _is_barred(cell):
				continue
			var gap := _grid.get_point_position(cell).distance_to(point)
			if gap < least:
				least = gap
				best = cell
	return best
