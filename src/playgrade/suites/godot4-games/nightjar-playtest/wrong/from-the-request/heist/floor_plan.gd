class_name FloorPlan
extends RefCounted
## Questions about the building: what is underfoot, what is in the way, and how to get there.

const TILE := 20
const SOLID := 1
const OPAQUE := 2
## Walls, glass and shut doors.
const SOUNDPROOF := 8
## How near a guard's centre may come to anything solid.
const GIRTH := 6.0
## The spacing of the nodes by which guards find their way round each other.
const FINE := 5
const NODES_PER_TILE := 4

## The corners of all that is tall and never moves, and the faces between them as pairs of points.
var tall_corners := PackedVector2Array()
var tall_faces := PackedVector2Array()
## The outline of each shut door.
var shut_doors: Dictionary[Node, Rect2] = {}
## Goes up whenever a door changes what can be seen.
var revision := 0

var _floor: TileMapLayer
var _dressing: TileMapLayer
var _space: PhysicsDirectSpaceState2D
var _grid := AStarGrid2D.new()
var _fine := AStarGrid2D.new()
var _sound_corners := PackedVector2Array()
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
	_fine.region = Rect2i(_grid.region.position * NODES_PER_TILE, _grid.region.size * NODES_PER_TILE)
	_fine.cell_size = Vector2.ONE * FINE
	_fine.offset = _fine.cell_size / 2.0
	_fine.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	_fine.default_compute_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	_fine.default_estimate_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	_fine.update()
	for cell in walls.get_used_cells():
		_grid.set_point_solid(cell)
		_fine.fill_solid_region(_nodes_by(cell))
	_survey(walls)


func cell_at(point: Vector2) -> Vector2i:
	var cell := Vector2i((point / TILE).floor())
	return cell.clamp(_grid.region.position, _grid.region.end - Vector2i.ONE)


func surface_at(point: Vector2) -> String:
	for layer: TileMapLayer in [_dressing, _floor]:
		var tile := layer.get_cell_tile_data(cell_at(point))
		if tile and tile.get_custom_data("surface") != "":
			return tile.get_custom_data("surface")
	return "stone"


func set_barred(point: Vector2, is_barred: bool) -> void:
	var cell := cell_at(point)
	_grid.set_point_solid(cell, is_barred)
	_fine.fill_solid_region(_nodes_by(cell), false)
	for x in range(-1, 2):
		for y in range(-1, 2):
			if _is_solid(cell + Vector2i(x, y)):
				_fine.fill_solid_region(_nodes_by(cell + Vector2i(x, y)))


func set_shut(door: Node, outline: Rect2, is_shut: bool) -> void:
	if is_shut:
		shut_doors[door] = outline
	else:
		shut_doors.erase(door)
	revision += 1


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
	var travelled := {from: 0.0}
	for corner in _sound_corners:
		if corner != from and from.distance_to(corner) + corner.distance_to(to) <= reach:
			travelled[corner] = INF
	while not travelled.is_empty():
		var least: float = travelled.values().min()
		if least == INF:
			break
		var at: Vector2 = travelled.find_key(least)
		travelled.erase(at)
		if is_clear(at, to, SOUNDPROOF):
			return true
		for corner: Vector2 in travelled:
			var length := least + at.distance_to(corner)
			if length < travelled[corner] and length + corner.distance_to(to) <= reach:
				if is_clear(at, corner, SOUNDPROOF):
					travelled[corner] = length
	return false


## How far that point is from anything that bars a guard, up to half a tile.
func room_at(point: Vector2) -> float:
	return minf(point.distance_to(_nearest_solid(point)), TILE / 2.0)


## The nearest point at which a guard fits, to one that is on open floor.
func make_room(point: Vector2) -> Vector2:
	for i in 3:
		var solid := _nearest_solid(point)
		if solid == point or point.distance_to(solid) >= GIRTH:
			break
		point = solid + solid.direction_to(point) * (GIRTH + 0.02)
	return point


## Whether two can pass there: it is no doorway, aisle or dead end.
func is_roomy(point: Vector2) -> bool:
	var cell := cell_at(point)
	for side: Vector2i in [Vector2i.RIGHT, Vector2i.DOWN]:
		if _is_solid(cell + side) and _is_solid(cell - side):
			return false
	return true


func node_at(point: Vector2) -> Vector2i:
	return Vector2i((point / FINE).floor())


func node_position(node: Vector2i) -> Vector2:
	return (Vector2(node) + Vector2(0.5, 0.5)) * FINE


func is_node_open(node: Vector2i) -> bool:
	return _fine.is_in_boundsv(node) and not _fine.is_point_solid(node)


## Gives that value to every node in a circle.
func stamp(nodes: Dictionary, centre: Vector2, radius: float, value: float) -> void:
	var middle := centre / FINE - Vector2(0.5, 0.5)
	var span := radius / FINE
	for y in range(ceili(middle.y - span), floori(middle.y + span) + 1):
		var half := sqrt(maxf(span * span - (y - middle.y) * (y - middle.y), 0.0))
		for x in range(ceili(middle.x - half), floori(middle.x + half) + 1):
			nodes[Vector2i(x, y)] = value


## A walk in short steps, which shuns the nodes in `weights`. Empty if there is none.
func fine_way(from: Vector2, to: Vector2, weights: Dictionary) -> PackedVector2Array:
	var weighted := weights.keys().filter(_fine.is_in_boundsv)
	for node: Vector2i in weighted:
		_fine.set_point_weight_scale(node, weights[node])
	var points := _fine.get_point_path(_open_node(from), _open_node(to))
	for node: Vector2i in weighted:
		_fine.set_point_weight_scale(node, 1.0)
	if points.is_empty():
		return points
	points[-1] = to
	return points.slice(1) if points.size() > 1 else points


## The corners of a walk to that point, or as near to it as the staff can get.
func way(from: Vector2, to: Vector2) -> PackedVector2Array:
	var goal := _open_cell(to)
	var points := _grid.get_point_path(_open_cell(from), goal, true)
	if points.is_empty():
		return points
	if cell_at(points[-1]) == cell_at(to):
		var centre := points[-1]
		points[-1] = make_room(to)
		if points.size() > 1 and not _is_walkable(points[-2], points[-1]):
			points.insert(points.size() - 1, centre)
	if points.size() > 1 and _is_walkable(from, points[1]):
		points.remove_at(0)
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


func _open_node(point: Vector2) -> Vector2i:
	var home := node_at(point).clamp(_fine.region.position, _fine.region.end - Vector2i.ONE)
	var best := home
	var least := INF
	for x in range(-1, 2):
		for y in range(-1, 2):
			var node := home + Vector2i(x, y)
			var gap := node_position(node).distance_to(point)
			if gap < least and is_node_open(node):
				least = gap
				best = node
	return best


## Whether a guard can walk straight there. He slides past a corner that he only brushes.
func _is_walkable(from: Vector2, to: Vector2) -> bool:
	var steps := ceili(from.distance_to(to) / 3.0)
	for i in range(1, steps):
		if room_at(from.lerp(to, float(i) / steps)) < GIRTH / 2.0:
			return false
	return true


func _is_solid(cell: Vector2i) -> bool:
	return not _grid.is_in_boundsv(cell) or _grid.is_point_solid(cell)


## Looks no further than half a tile.
func _nearest_solid(point: Vector2) -> Vector2:
	var first := Vector2i((point / TILE - Vector2(0.5, 0.5)).floor())
	var best := Vector2.INF
	for x in 2:
		for y in 2:
			var cell := first + Vector2i(x, y)
			if _is_solid(cell):
				var near := point.clamp(Vector2(cell * TILE), Vector2((cell + Vector2i.ONE) * TILE))
				if point.distance_squared_to(near) < point.distance_squared_to(best):
					best = near
	return best


## The nodes in a cell, and those too near it to stand on if it is solid.
func _nodes_by(cell: Vector2i) -> Rect2i:
	var nodes := Rect2i(cell * NODES_PER_TILE, Vector2i.ONE * NODES_PER_TILE)
	return nodes.grow(1).intersection(_fine.region)


## Finds the corners past which sight goes, and those round which noise bends.
func _survey(walls: TileMapLayer) -> void:
	var tall := _cells_on(walls, OPAQUE)
	var soundproof := _cells_on(walls, SOUNDPROOF)
	for x in range(_grid.region.position.x + 1, _grid.region.end.x):
		for y in range(_grid.region.position.y + 1, _grid.region.end.y):
			var cell := Vector2i(x, y)
			var point := Vector2(cell * TILE)
			var tall_count := 0
			var tall_side := Vector2i.ZERO
			var mute_sides: Array[Vector2i] = []
			for back: Vector2i in [Vector2i.ZERO, Vector2i.LEFT, Vector2i.UP, -Vector2i.ONE]:
				if tall.has(cell + back):
					tall_count += 1
					tall_side += back * 2 + Vector2i.ONE
				if soundproof.has(cell + back):
					mute_sides.append(back * 2 + Vector2i.ONE)
			if tall_count % 2 == 1 or (tall_count == 2 and tall_side == Vector2i.ZERO):
				tall_corners.append(point)
			if mute_sides.size() == 1:
				_sound_corners.append(point - Vector2(mute_sides[0]) * 0.05)
			if tall.has(cell) != tall.has(cell + Vector2i.UP):
				tall_faces.append_array([point, point + Vector2(TILE, 0)])
			if tall.has(cell) != tall.has(cell + Vector2i.LEFT):
				tall_faces.append_array([point, point + Vector2(0, TILE)])


func _cells_on(walls: TileMapLayer, layer: int) -> Dictionary:
	var cells := {}
	for i in walls.tile_set.get_physics_layers_count():
		if walls.tile_set.get_physics_layer_collision_layer(i) & layer:
			for cell in walls.get_used_cells():
				if walls.get_cell_tile_data(cell).get_collision_polygons_count(i) > 0:
					cells[cell] = true
	return cells
