extends Node3D
## Answers questions about the navigation map, for a unit with certain layers.
##
## It keeps an index of all the map's polygons, which is rebuilt only if the geometry
## changes. An island is a set of joined polygons within one region. Which regions and
## links may be used is read afresh in every call.

const WELD_CELL := 0.05
const WELD_TOLERANCE := 0.01
const BLOCK_SIZE := 64


class Spot:
	var point := Vector3.INF
	var polygon := -1


var _map := RID()
var _iteration := -1
var _regions: Array[RID] = []
var _signature := []

var _corners := PackedVector3Array() # Three for each triangle.
var _triangle_polygons := PackedInt32Array()
var _triangle_bounds: Array[AABB] = []
var _blocks: Array[Vector3i] = [] # Region, first triangle, one past the last triangle.
var _block_bounds: Array[AABB] = []
var _polygon_regions := PackedInt32Array()
var _parents := PackedInt32Array() # Union-find. An island is known by its root polygon.
var _neighbours := {} # Island -> set of the islands that share an edge with it.
var _link_spots := {} # Position of a link's end -> Spot.


## The closest point on a usable region, or Vector3.INF if there is none.
func nearest(point: Vector3, layers: int) -> Vector3:
	_refresh()
	return _locate(point, _usable_regions(layers)).point


## Whether the unit can get from the point nearest to one place to that nearest the other.
func can_reach(from: Vector3, to: Vector3, layers: int) -> bool:
	_refresh()
	var usable := _usable_regions(layers)
	var start := _locate(from, usable)
	var finish := _locate(to, usable)
	if start.polygon < 0 or finish.polygon < 0:
		return false

	var jumps := _usable_links(layers)
	var goal := _island_of(finish.polygon)
	var pending: Array[int] = [_island_of(start.polygon)]
	var seen := {}
	seen[pending[0]] = true
	while not pending.is_empty():
		var island: int = pending.pop_back()
		if island == goal:
			return true
		for graph: Dictionary in [_neighbours, jumps]:
			for next: int in graph.get(island, {}):
				if not seen.has(next) and usable[_polygon_regions[next]]:
					seen[next] = true
					pending.append(next)
	return false


func _usable_regions(layers: int) -> Array[bool]:
	var usable: Array[bool] = []
	for region in _regions:
		usable.append(NavigationServer3D.region_get_enabled(region)
				and (NavigationServer3D.region_get_navigation_layers(region) & layers) != 0)
	return usable


# Island -> set of the islands that usable links lead to from there.
func _usable_links(layers: int) -> Dictionary:
	var jumps := {}
	var links := NavigationServer3D.map_get_links(_map)
	if _link_spots.size() > links.size() * 4:
		_link_spots.clear()
	for link in links:
		if not NavigationServer3D.link_get_enabled(link):
			continue
		if (NavigationServer3D.link_get_navigation_layers(link) & layers) == 0:
			continue
		var start := _island_at_link_end(NavigationServer3D.link_get_start_position(link))
		var finish := _island_at_link_end(NavigationServer3D.link_get_end_position(link))
		if start < 0 or finish < 0:
			continue
		_add_arc(jumps, start, finish)
		if NavigationServer3D.link_is_bidirectional(link):
			_add_arc(jumps, finish, start)
	return jumps


func _island_at_link_end(point: Vector3) -> int:
	if not _link_spots.has(point):
		var every: Array[bool] = []
		every.resize(_regions.size())
		every.fill(true)
		_link_spots[point] = _locate(point, every)
	var spot: Spot = _link_spots[point]
	var radius := NavigationServer3D.map_get_link_connection_radius(_map)
	if spot.polygon < 0 or spot.point.distance_to(point) > radius:
		return -1
	return _island_of(spot.polygon)


func _locate(point: Vector3, usable: Array[bool]) -> Spot:
	var queue := PackedVector2Array() # Squared distance to a block's bounds, and the block.
	for block in _blocks.size():
		if usable[_blocks[block].x]:
			var box := _block_bounds[block]
			queue.append(Vector2(point.distance_squared_to(point.clamp(box.position, box.end)), block))
	queue.sort()

	var spot := Spot.new()
	var best := INF
	var limit := INF # A little over `best`, as bounds are measured less exactly.
	for entry in queue:
		if entry.x > limit:
			break
		var span := _blocks[int(entry.y)]
		for triangle in range(span.y, span.z):
			var box := _triangle_bounds[triangle]
			if point.distance_squared_to(point.clamp(box.position, box.end)) > limit:
				continue
			var candidate := _closest_on_triangle(point, triangle)
			var distance := _distance_squared(point, candidate)
			if distance < best:
				best = distance
				limit = distance * 1.0001 + 0.0001
				spot.point = candidate
				spot.polygon = _triangle_polygons[triangle]
	return spot


func _closest_on_triangle(point: Vector3, triangle: int) -> Vector3:
	var a := _corners[triangle * 3]
	var b := _corners[triangle * 3 + 1]
	var c := _corners[triangle * 3 + 2]
	var normal := (b - a).cross(c - a)
	if normal.length_squared() > 1e-10:
		normal = normal.normalized()
		var flat := point - normal * normal.dot(point - a)
		if (b - a).cross(flat - a).dot(normal) >= 0.0 \
				and (c - b).cross(flat - b).dot(normal) >= 0.0 \
				and (a - c).cross(flat - c).dot(normal) >= 0.0:
			return flat

	var closest := Geometry3D.get_closest_point_to_segment(point, a, b)
	var other := Geometry3D.get_closest_point_to_segment(point, b, c)
	if _distance_squared(point, other) < _distance_squared(point, closest):
		closest = other
	other = Geometry3D.get_closest_point_to_segment(point, c, a)
	if _distance_squared(point, other) < _distance_squared(point, closest):
		closest = other
	return closest


# In double precision, which tells candidates apart from far away too.
func _distance_squared(a: Vector3, b: Vector3) -> float:
	var x := a.x - b.x
	var y := a.y - b.y
	var z := a.z - b.z
	return x * x + y * y + z * z


func _refresh() -> void:
	var map := get_world_3d().navigation_map
	var iteration := NavigationServer3D.map_get_iteration_id(map)
	var regions := NavigationServer3D.map_get_regions(map)
	if map == _map and iteration == _iteration and regions == _regions:
		return
	_map = map
	_iteration = iteration
	_regions = regions

	var signature := []
	for region in _regions:
		signature.append(region)
		var mesh := _mesh_of(region)
		if mesh != null:
			signature.append([NavigationServer3D.region_get_transform(region),
					mesh.get_polygon_count(), hash(mesh.get_vertices()), hash(mesh.get("polygons"))])
	if signature != _signature:
		_signature = signature
		_rebuild()


func _mesh_of(region: RID) -> NavigationMesh:
	var node := instance_from_id(NavigationServer3D.region_get_owner_id(region)) as NavigationRegion3D
	if node == null:
		return null
	return node.navigation_mesh


func _rebuild() -> void:
	_corners.clear()
	_triangle_polygons.clear()
	_triangle_bounds.clear()
	_blocks.clear()
	_block_bounds.clear()
	_polygon_regions.clear()
	_parents.clear()
	_neighbours.clear()
	_link_spots.clear()

	var welds := {}
	var edges := {} # Pair of welded vertices -> the polygons that have that edge.
	for region in _regions.size():
		_add_region(region, welds, edges)

	var borders: Array[Vector2i] = []
	for sharers: Array in edges.values():
		for second in range(1, sharers.size()):
			for first in second:
				var a: int = sharers[first]
				var b: int = sharers[second]
				if _polygon_regions[a] == _polygon_regions[b]:
					var root_a := _island_of(a)
					var root_b := _island_of(b)
					_parents[maxi(root_a, root_b)] = mini(root_a, root_b)
				else:
					borders.append(Vector2i(a, b))
	for border in borders:
		_add_arc(_neighbours, _island_of(border.x), _island_of(border.y))
		_add_arc(_neighbours, _island_of(border.y), _island_of(border.x))


func _add_region(region: int, welds: Dictionary, edges: Dictionary) -> void:
	var mesh := _mesh_of(_regions[region])
	if mesh == null:
		return
	var place := NavigationServer3D.region_get_transform(_regions[region])
	var vertices: PackedVector3Array = place * mesh.get_vertices()
	var ids := PackedInt32Array()
	for vertex in vertices:
		ids.append(_weld(vertex, welds))

	var first_triangle := _triangle_polygons.size()
	for index in mesh.get_polygon_count():
		var outline := mesh.get_polygon(index)
		if outline.size() < 3:
			continue
		var polygon := _parents.size()
		_parents.append(polygon)
		_polygon_regions.append(region)
		var previous := ids[outline[outline.size() - 1]]
		for corner in outline:
			var id := ids[corner]
			if id != previous:
				edges.get_or_add(Vector2i(mini(id, previous), maxi(id, previous)), []).append(polygon)
			previous = id
		for corner in range(2, outline.size()):
			var a := vertices[outline[0]]
			var b := vertices[outline[corner - 1]]
			var c := vertices[outline[corner]]
			_corners.append(a)
			_corners.append(b)
			_corners.append(c)
			_triangle_polygons.append(polygon)
			_triangle_bounds.append(AABB(a, Vector3.ZERO).expand(b).expand(c))

	for first in range(first_triangle, _triangle_polygons.size(), BLOCK_SIZE):
		var stop := mini(first + BLOCK_SIZE, _triangle_polygons.size())
		var box := _triangle_bounds[first]
		for triangle in range(first + 1, stop):
			box = box.merge(_triangle_bounds[triangle])
		_blocks.append(Vector3i(region, first, stop))
		_block_bounds.append(box)


# Gives the same number to vertices that are in the same place but for rounding.
func _weld(vertex: Vector3, welds: Dictionary) -> int:
	var slack := Vector3.ONE * WELD_TOLERANCE
	var low := Vector3i(((vertex - slack) / WELD_CELL).round())
	var high := Vector3i(((vertex + slack) / WELD_CELL).round())
	for x in range(low.x, high.x + 1):
		for y in range(low.y, high.y + 1):
			for z in range(low.z, high.z + 1):
				var cell := Vector3i(x, y, z)
				if welds.has(cell):
					return welds[cell]
	var id := welds.size()
	welds[Vector3i((vertex / WELD_CELL).round())] = id
	return id


func _island_of(polygon: int) -> int:
	var current := polygon
	while _parents[current] != current:
		_parents[current] = _parents[_parents[current]]
		current = _parents[current]
	return current


func _add_arc(graph: Dictionary, from: int, to: int) -> void:
	var targets: Dictionary = graph.get_or_add(from, {})
	targets[to] = true
