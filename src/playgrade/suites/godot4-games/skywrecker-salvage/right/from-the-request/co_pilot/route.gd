class_name Route
extends RefCounted
## Finds a way for a box among solids, over a grid whose lines just clear their faces.

## Room to leave around the box. Each is tried in turn; the last counts on sliding round corners.
const BERTHS: Array[float] = [0.3, 0.02, -0.09]
const HEADROOM := 0.16
const WIRE_BERTH := 0.6
const HAIR := 0.005
const STRAIN_COST := 10.0
const FENDER_COST := 15.0
const MOST_TRIED := 4000

var _half: Vector3
var _solids: Array[Solid]
var _region: AABB
var _wires: Array[Solid] = []
# INF means anywhere with nothing overhead.
var _goal := Vector3.INF
# The ball that a helicopter is tied to, and must neither drag nor roll aside.
var _ball := Vector3.INF
var _fender := 0.0

var _walls: Array[AABB] = []
var _roofs: Array[AABB] = []


func _init(half: Vector3, solids: Array[Solid], region: AABB) -> void:
	_half = half
	_solids = solids
	_region = region


## The way from under cover to open sky. It is empty if there is none.
func to_sky(from: Vector3) -> PackedVector3Array:
	return _find(from)


## The way for the middle of a helicopter whose ball lies still. It is empty if there is none.
func to_place(from: Vector3, goal: Vector3, ball: Vector3, wires: Array[Solid]) -> PackedVector3Array:
	_goal = goal
	_wires = wires
	_ball = ball + Vector3.UP * _half.y
	_fender = minf(Ball.FENDER + 0.15, from.distance_to(_ball) - 0.05)
	return _find(from)


func _find(from: Vector3) -> PackedVector3Array:
	for berth in BERTHS:
		var start := _lay_out(from, berth)
		var way := _search(start)
		if not way.is_empty():
			return _straighten(way)
	return PackedVector3Array()


# Grows the solids by the box, so that it can be treated as a point. Returns where that starts.
func _lay_out(from: Vector3, berth: float) -> Vector3:
	_walls.clear()
	_roofs.clear()
	var reach := _half + Vector3(berth, minf(berth, HEADROOM), berth)
	var start := from
	for solid in _solids:
		var wall := _grown(solid.box, reach)
		if wall.has_point(from) and solid.top() < from.y - _half.y + HEADROOM:
			start.y = maxf(start.y, wall.end.y + HAIR)
		_walls.append(wall)
		_roofs.append(_grown(solid.box, Vector3(1, 0, 1) * (_half.x + maxf(berth, 0.0))))
	for wire in _wires:
		_walls.append(_grown(wire.box, _half).grow(WIRE_BERTH))
	for index in _walls.size():
		if _walls[index].has_point(start):
			_walls[index] = _pared(_walls[index], start)
	return start


func _search(start: Vector3) -> PackedVector3Array:
	if _goal.is_finite() and _is_fair(start, _goal):
		return PackedVector3Array([start, _goal])
	var lines: Array[PackedFloat32Array] = [_lines(0, start), _lines(1, start), _lines(2, start)]
	var costs := {start: 0.0}
	var came_from := {}
	var done := {}
	# Sorted so that the most promising is last.
	var open: Array[Vector4] = [Vector4(0.0, start.x, start.y, start.z)]
	while not open.is_empty() and done.size() < MOST_TRIED:
		var best: Vector4 = open.pop_back()
		var here := Vector3(best.y, best.z, best.w)
		if done.has(here):
			continue
		done[here] = true
		if _is_goal(here):
			var way := PackedVector3Array([here])
			while came_from.has(way[0]):
				way.insert(0, came_from[way[0]])
			return way
		for axis in 3:
			var line := lines[axis].bsearch(here[axis])
			for other: int in [line - 1, line + 1]:
				if other < 0 or other >= lines[axis].size():
					continue
				var next := here
				next[axis] = lines[axis][other]
				var cost: float = costs[here] + _cost(here, next)
				if done.has(next) or cost >= costs.get(next, INF) or not _is_clear(here, next):
					continue
				costs[next] = cost
				came_from[next] = here
				var left := (_goal - next).abs().dot(Vector3.ONE) if _goal.is_finite() else 0.0
				var entry := Vector4(-cost - left * 1.05, next.x, next.y, next.z)
				open.insert(open.bsearch(entry), entry)
	return PackedVector3Array()


func _lines(axis: int, start: Vector3) -> PackedFloat32Array:
	var wanted := PackedFloat32Array()
	for wall in _walls:
		wanted.append(wall.position[axis] - HAIR)
		wanted.append(wall.end[axis] + HAIR)
	var lines := PackedFloat32Array([start[axis]])
	if _goal.is_finite():
		wanted.append(_ball[axis] - Ball.FENDER - 0.3)
		wanted.append(_ball[axis] + Ball.FENDER + 0.3)
		if not lines.has(_goal[axis]):
			lines.append(_goal[axis])
	for line in wanted:
		if line >= _region.position[axis] and line <= _region.end[axis] and not lines.has(line):
			lines.append(line)
	lines.sort()
	return lines


func _is_goal(point: Vector3) -> bool:
	if _goal.is_finite():
		return point == _goal
	for roof in _roofs:
		if roof.intersects_segment(point, point + Vector3.UP * 100.0):
			return false
	return true


func _cost(from: Vector3, to: Vector3) -> float:
	var length := from.distance_to(to)
	if not _goal.is_finite():
		return length
	var strain := maxf(to.distance_to(_ball) - Ball.LONGEST, 0.0)
	return length * (1.0 + strain * STRAIN_COST) + (FENDER_COST if _rolls_ball(from, to) else 0.0)


func _rolls_ball(from: Vector3, to: Vector3) -> bool:
	if not _ball.is_finite():
		return false
	return Geometry3D.get_closest_point_to_segment(_ball, from, to).distance_to(_ball) < _fender


func _is_clear(from: Vector3, to: Vector3) -> bool:
	for wall in _walls:
		if wall.intersects_segment(from, to):
			return false
	return true


func _is_fair(from: Vector3, to: Vector3) -> bool:
	return _is_clear(from, to) and not _rolls_ball(from, to)


func _straighten(way: PackedVector3Array) -> PackedVector3Array:
	var straight := PackedVector3Array([way[0]])
	var at := 0
	while at < way.size() - 1:
		var to := way.size() - 1
		while to > at + 1 and not _is_fair(way[at], way[to]):
			to -= 1
		straight.append(way[to])
		at = to
	return straight


static func _grown(box: AABB, by: Vector3) -> AABB:
	return AABB(box.position - by, box.size + by * 2.0)


# The box with as little as possible cut off to leave the point outside.
static func _pared(box: AABB, point: Vector3) -> AABB:
	var low := box.position
	var high := box.end
	var under := (point - low).min_axis_index()
	var over := (high - point).min_axis_index()
	if point[under] - low[under] < high[over] - point[over]:
		low[under] = point[under] + HAIR
	else:
		high[over] = point[over] - HAIR
	return AABB(low, high - low)
