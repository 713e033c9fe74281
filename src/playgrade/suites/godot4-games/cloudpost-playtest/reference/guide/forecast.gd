class_name Forecast
extends RefCounted
## What a round will hold for Pip, in a form that is quick to ask. Ticks count from now.

enum Ground { AIR, PLANK, BELT, DEADLY, SOLID }

## For each pixel, row by row, the Ground that she meets with her centre there.
var ground: PackedByteArray
var width: int
var depth: int
var lifts: Array[Lift] = []
var crumbles: Array[Crumble] = []
var feathers: Array[Feather] = []
var springs: Array[Rect2] = []
var draughts: Array[Rect2] = []
var blocks: Array[Rect2] = []

var _props: Array[Prop]
var _dangers := {}


func _init(stage: Round) -> void:
	width = stage.size.x
	depth = stage.size.y + Round.ABYSS
	_props = stage.props.filter(func(prop: Prop) -> bool: return prop.has_method("danger"))
	_survey(stage.terrain, stage.pip.half)
	for prop in stage.props:
		if prop is Lift:
			lifts.append(prop)
		elif prop is Crumble:
			crumbles.append(prop)
		elif prop is Feather:
			feathers.append(prop)
		elif prop is Spring:
			springs.append(prop.box())
		elif prop is Fan:
			draughts.append(prop.box())
		elif prop.is_solid:
			blocks.append(prop.box())


func dangers(tick: int) -> Array:
	if not _dangers.has(tick):
		var boxes := _props.map(func(prop: Prop) -> Rect2: return prop.danger(tick))
		_dangers[tick] = boxes.filter(func(box: Rect2) -> bool: return box.has_area())
	return _dangers[tick]


func _survey(terrain: Terrain, half: Vector2) -> void:
	var areas := {Ground.PLANK: [], Ground.BELT: [], Ground.DEADLY: [], Ground.SOLID: []}
	for cell in terrain.get_used_cells():
		var data := terrain.get_cell_tile_data(cell)
		var corner := Vector2(cell * Terrain.TILE)
		var tile := _reach(Rect2(corner, Vector2.ONE * Terrain.TILE), half)
		var top := Rect2(tile.position + Vector2.UP, Vector2(tile.size.x, 1))
		var harm: Rect2 = data.get_custom_data("harm")
		if data.get_custom_data("plank"):
			areas[Ground.PLANK].append(top)
		if data.get_custom_data("belt") != 0.0:
			areas[Ground.BELT].append(top)
		if harm.has_area():
			areas[Ground.DEADLY].append(_reach(Rect2(corner + harm.position, harm.size), half))
		if data.get_custom_data("solid"):
			areas[Ground.SOLID].append(tile)
	var image := Image.create_empty(width, depth, false, Image.FORMAT_R8)
	for kind: int in areas:
		for area: Rect2 in areas[kind]:
			image.fill_rect(area, Color((kind + 0.25) / 255.0, 0, 0))
	ground = image.get_data()


## The pixels at which her centre would have her overlap that box.
func _reach(box: Rect2, half: Vector2) -> Rect2:
	return box.grow_individual(half.x - 1, half.y - 1, half.x, half.y)
