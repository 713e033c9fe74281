class_name Chart
extends RefCounted
## What never changes in a round, in the forms in which the guide can read it fastest.

## The pixel maps reach this far outside the round.
const MARGIN := Vector2i(32, 192)
const SOLID := 1
const EDGE := 2
## The side of a cell of the distance fields, and how far above the round they begin.
const CELL := 8
const SKY := 32
## Rough costs, in ticks a cell.
const ACROSS := 3
const DOWNWARDS := 2
const JUMPING := 3
const CLIMBING := 11
const FLYING := 45
const FAR := 4000

## Pixel maps, each telling what Pip would meet with her centre at `origin + y * stride + x`.
var solid: PackedByteArray
var plank: PackedByteArray
var deadly: PackedByteArray
## 0, or one more than an index into `belt_speeds`.
var belt: PackedByteArray
var belt_speeds: Array[float] = []
var origin := 0
var stride := 0

var size: Vector2i
var columns := 0
var rows := 0
## Lines along which her centre can be as she stands.
var floors: Array[Rect2] = []
## Where her centre can be to get a new start in mid-air: by walls, in draughts, on feathers.
var holds: Array[Rect2] = []

var _half: Vector2
## For each cell, what it costs to rise out of it, or 0 if it is closed.
var _rise: PackedByteArray
var _fields := {}


func _init(stage: Round) -> void:
	size = stage.size
	_half = stage.pip.half
	stride = size.x + MARGIN.x * 2
	origin = MARGIN.y * stride + MARGIN.x
	columns = ceili(size.x / float(CELL))
	rows = ceili((size.y + SKY + Round.ABYSS) / float(CELL)) + 1
	_survey(stage)


## The centres at which Pip overlaps that box, which are those strictly inside the result.
func around(box: Rect2) -> Rect2:
	return Rect2(box.position - _half, box.size + _half * 2.0)


func cell_at(point: Vector2) -> int:
	var row := clampi(int(point.y + SKY) >> 3, 0, rows - 1)
	return row * columns + clampi(int(point.x) >> 3, 0, columns - 1)


## For each cell, roughly how many ticks it is from that point.
func field_to(point: Vector2) -> PackedInt32Array:
	if _fields.has(point):
		return _fields[point]
	var field := PackedInt32Array()
	field.resize(columns * rows)
	field.fill(FAR)
	field[cell_at(point)] = 0
	var queue := {0: [cell_at(point)]}
	for cost in FAR:
		if not queue.has(cost):
			continue
		for cell: int in queue[cost]:
			if field[cell] != cost:
				continue
			for way: int in [-1, 1, -columns, columns]:
				var from := cell + way
				if from < 0 or from >= field.size() or field[from] <= cost or _rise[from] == 0:
					continue
				var total := cost + ACROSS
				if way == columns:
					total = cost + _rise[from]
				elif way == -columns:
					total = cost + DOWNWARDS
				elif from % columns - cell % columns != way:
					continue
				if total < field[from]:
					field[from] = total
					queue.get_or_add(total, []).append(from)
	_fields[point] = field
	return field


func _survey(stage: Round) -> void:
	var solids := _blank()
	var planks := _blank()
	var harms := _blank()
	var belts := _blank()
	var height := solids.get_height()
	solids.fill_rect(Rect2i(0, 0, MARGIN.x + int(_half.x), height), _shade(EDGE))
	solids.fill_rect(Rect2i(MARGIN.x + size.x - int(_half.x) + 1, 0, stride, height), _shade(EDGE))
	var terrain := stage.terrain
	var closed: Array[Rect2] = []
	var cells := terrain.get_used_cells()
	cells.sort()
	for cell in cells:
		var data := terrain.get_cell_tile_data(cell)
		var tile := Rect2(cell * Terrain.TILE, Vector2.ONE * Terrain.TILE)
		var harm: Rect2 = data.get_custom_data("harm")
		var speed: float = data.get_custom_data("belt")
		if harm.has_area():
			harm.position += tile.position
			harms.fill_rect(_pixels_in(harm), _shade(1))
			closed.append(harm)
		if speed != 0.0:
			if not belt_speeds.has(speed):
				belt_speeds.append(speed)
			belts.fill_rect(_pixels_on(tile), _shade(belt_speeds.find(speed) + 1))
		if data.get_custom_data("plank"):
			planks.fill_rect(_pixels_on(tile), _shade(1))
			_join(floors, _top_of(tile))
		if data.get_custom_data("solid"):
			solids.fill_rect(_pixels_in(tile), _shade(SOLID))
			closed.append(tile)
			if _is_open(terrain, cell + Vector2i.UP):
				_join(floors, _top_of(tile))
			for side: int in [-1, 1]:
				var beside := (cell.x + side) * Terrain.TILE
				if beside >= 0 and beside < size.x and _is_open(terrain, cell + Vector2i(side, 0)):
					_join(holds, _side_of(tile, side))
	for prop in stage.props:
		if prop is Cannon:
			solids.fill_rect(_pixels_in(prop.box()), _shade(SOLID))
		if prop is Cannon or prop is Crumble:
			_join(floors, _top_of(prop.box()))
			holds.append(_side_of(prop.box(), -1))
			holds.append(_side_of(prop.box(), 1))
	solid = solids.get_data()
	plank = planks.get_data()
	deadly = harms.get_data()
	belt = belts.get_data()
	_weigh_rises(stage, closed)
	for prop in stage.props:
		if prop is Fan or prop is Feather:
			holds.append(around(prop.box()))


func _weigh_rises(stage: Round, closed: Array[Rect2]) -> void:
	var image := Image.create_empty(columns, rows, false, Image.FORMAT_R8)
	image.fill(_shade(FLYING))
	for wall in holds:
		image.fill_rect(_cells_in(wall.grow_individual(20, 24, 20, 0)), _shade(CLIMBING))
	var easy: Array[Rect2] = []
	for line in floors:
		easy.append(line.grow_individual(32, 48, 32, 1))
	for prop in stage.props:
		if prop is Lift:
			var top := _top_of(prop.box())
			for point: Vector2 in prop.forecast(prop.ticks):
				top = top.merge(_top_of(Rect2(point + prop.extent.position, prop.extent.size)))
			easy.append(top.grow_individual(32, 48, 32, 1))
		elif prop is Spring:
			easy.append(prop.box().grow_individual(32, 120, 32, 0))
		elif prop is Fan:
			easy.append(prop.box().grow_individual(4, 24, 4, 0))
	for area in easy:
		image.fill_rect(_cells_in(area), _shade(JUMPING))
	for area in closed:
		image.fill_rect(_cells_in(area), _shade(0))
	_rise = image.get_data()


func _is_open(terrain: Terrain, cell: Vector2i) -> bool:
	var tile := Rect2(cell * Terrain.TILE, Vector2.ONE * Terrain.TILE)
	return not terrain.is_solid(tile) and not terrain.is_deadly(tile)


func _top_of(box: Rect2) -> Rect2:
	var wide := around(box)
	return Rect2(wide.position.x + 1, wide.position.y, wide.size.x - 2, 0)


func _side_of(box: Rect2, side: int) -> Rect2:
	var wide := around(box)
	return Rect2(wide.end.x if side > 0 else wide.position.x, wide.position.y, 0, wide.size.y)


## Adds a line, as part of another if it can.
func _join(lines: Array[Rect2], line: Rect2) -> void:
	for index in lines.size():
		if lines[index].intersects(line, true):
			lines[index] = lines[index].merge(line)
			return
	lines.append(line)


func _blank() -> Image:
	return Image.create_empty(stride, size.y + MARGIN.y * 2, false, Image.FORMAT_R8)


func _shade(value: int) -> Color:
	return Color((value + 0.25) / 255.0, 0, 0)


func _pixels_in(box: Rect2) -> Rect2i:
	var inside := Rect2i(around(box))
	return Rect2i(inside.position + MARGIN + Vector2i.ONE, inside.size - Vector2i.ONE)


func _pixels_on(box: Rect2) -> Rect2i:
	var top := Rect2i(_top_of(box))
	return Rect2i(top.position + MARGIN, top.size + Vector2i.ONE)


func _cells_in(area: Rect2) -> Rect2i:
	var first := Vector2i(((area.position + Vector2(0, SKY)) / CELL).floor())
	var last := Vector2i(((area.end + Vector2(0, SKY)) / CELL).ceil())
	return Rect2i(first, last - first)
