class_name FloorPlan
extends RefCounted
## Questions about the building: what is underfoot, what is in the way, and how to get there.

const TILE := 20
const SOLID := 1
## Whatever is tall. It stops sight and lamplight.
const OPAQUE := 2
## Walls, glass and shut doors.
const SOUNDPROOF := 8
## How far a noise keeps from a corner that it goes round.
const CLEARANCE := 0.25

## The corners of everything tall, which is where the edge of a view can jump or bend.
var corners := PackedVector2Array()
## Goes up whenever a door opens or shuts.
var revision := 0

## The layers that can be stood on, from the top down.
var _ground: Array[TileMapLayer] = []
## The places where a noise can turn a corner.
var _bends := PackedVector2Array()
var _space: PhysicsDirectSpaceState2D
var _grid := AStarGrid2D.new()
var _query := PhysicsRayQueryParameters2D.new()


func _init(heist: Node2D) -> void:
	_ground.assign([heist.get_node("Dressing"), heist.get_node("Floor")])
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
	_survey(walls)


func cell_at(point: Vector2) -> Vector2i:
	var cell := Vector2i((point / TILE).floor())
	return cell.clamp(_grid.region.position, _grid.region.end - Vector2i.ONE)


func surface_at(point: Vector2) -> String:
	for layer in _ground:
		var tile := layer.get_cell_tile_data(cell_at(point))
		if tile and tile.get_custom_data("surface") != "":
			return tile.get_custom_data("surface")
	return "stone"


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


## Whether the shortest way round walls, glass and shut doors is no longer than `reach`.
func is_in_earshot(from: Vector2, to: Vector2, reach: float) -> bool:
	if from.distance_to(to) > reach:
		return false
	# Dijkstra's search, over just the bends that so short a way could touch.
	var open := {from: 0.0}
	for bend in _bends:
		if bend != from and from.distance_to(bend) + bend.distance_to(to) <= reach:
			open[bend] = INF
	while not open.is_empty():
		var here := from
		var gone := INF
		for point: Vector2 in open:
			if open[point] < gone:
				gone = open[point]
				here = point
		if gone == INF:
			break
		if is_clear(here, to, SOUNDPROOF):
			return true
		open.erase(here)
		for point: Vector2 in open:
			var length := gone + here.distance_to(point)
			if length < open[point] and length + point.distance_to(to) <= reach:
				if is_clear(here, point, SOUNDPROOF):
					open[point] = length
	return false


func can_walk(from: Vector2, to: Vector2) -> bool:
	var points := way(from, to)
	return not points.is_empty() and points[-1] == to


## The corners of a walk to that point, or as near to it as the staff can get.
func way(from: Vector2, to: Vector2) -> PackedVector2Array:
	var goal := _open_cell(to)
	var points := _grid.get_point_path(_open_cell(from), goal, true)
	if points.is_empty():
		return points
	if cell_at(points[-1]) == cell_at(to):
		points[-1] = to
	if points.size() > 1:
		points.remove_at(0)
	return points


func _survey(walls: TileMapLayer) -> void:
	var tall := _cells_on(walls, OPAQUE)
	var soundproof := _cells_on(walls, SOUNDPROOF)
	var region := _grid.region
	for x in range(region.position.x + 1, region.end.x):
		for y in range(region.position.y + 1, region.end.y):
			var vertex := Vector2i(x, y)
			var sides := _sides_of(vertex, tall)
			if sides.size() % 2 == 1 or (sides.size() == 2 and sides[0] == -sides[1]):
				corners.append(Vector2(vertex * TILE))
			sides = _sides_of(vertex, soundproof)
			if sides.size() == 1:
				_bends.append(Vector2(vertex * TILE) - sides[0] * CLEARANCE)


## The set of cells whose tiles collide on that layer.
func _cells_on(walls: TileMapLayer, layer: int) -> Dictionary:
	var cells := {}
	for index in walls.tile_set.get_physics_layers_count():
		if walls.tile_set.get_physics_layer_collision_layer(index) & layer:
			for cell in walls.get_used_cells():
				if walls.get_cell_tile_data(cell).get_collision_polygons_count(index) > 0:
					cells[cell] = true
	return cells


## The diagonal directions in which those cells touch a crossing of the grid.
func _sides_of(vertex: Vector2i, cells: Dictionary) -> Array[Vector2]:
	var sides: Array[Vector2] = []
	for step: Vector2i in [Vector2i(-1, -1), Vector2i(0, -1), Vector2i(-1, 0), Vector2i(0, 0)]:
		if cells.has(vertex + step):
			sides.append(Vector2(step * 2 + Vector2i.ONE))
	return sides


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
