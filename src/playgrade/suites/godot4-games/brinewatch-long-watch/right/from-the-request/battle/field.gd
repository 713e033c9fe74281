class_name Field
extends Node2D
## The root of a coast's scene.

const TILE := 32
const AREA := Rect2(0, 0, 512, 320)
## The columns on the left that are under water.
const SURF := 2

var plots: Array[Plot] = []

## For each road, the tiles that it crosses, with the distances along it to their middles.
var _marks: Array[Dictionary] = []
var _roads_home: Array[Curve2D] = []

@onready var lighthouse: Lighthouse = $Lighthouse


static func tile_at(point: Vector2) -> Vector2i:
	return Vector2i((point / TILE).floor())


static func middle_of(tile: Vector2i) -> Vector2:
	return (Vector2(tile) + Vector2(0.5, 0.5)) * TILE


func _ready() -> void:
	plots.assign($Plots.get_children())
	for index in $Roads.get_child_count():
		_marks.append(_survey(road(index)))
		_roads_home.append(_reverse(road(index)))


func road(index: int) -> Curve2D:
	return ($Roads.get_child(index) as Path2D).curve


## The same road, leading from the lighthouse to the sea.
func road_home(index: int) -> Curve2D:
	return _roads_home[index]


func skyway() -> Curve2D:
	return ($Skyway as Path2D).curve


func plot_at(point: Vector2) -> Plot:
	for plot in plots:
		if plot.square().has_point(point):
			return plot
	return null


## How far along a road it is to a tile's middle, for each time that the road crosses it.
func marks(road_index: int, tile: Vector2i) -> Array:
	return _marks[road_index].get(tile, [])


## Whether a tile is road, and neither in the surf nor the lighthouse's.
func is_open_road(tile: Vector2i) -> bool:
	if tile.x < SURF or tile == tile_at(lighthouse.position):
		return false
	for crossed in _marks:
		if crossed.has(tile):
			return true
	return false


## Roads run square, from the middle of one tile to that of the next.
func _survey(curve: Curve2D) -> Dictionary:
	var crossed := {}
	for step in roundi(curve.get_baked_length() / TILE) + 1:
		var mark := float(step * TILE)
		crossed.get_or_add(tile_at(curve.sample_baked(mark)), []).append(mark)
	return crossed


func _reverse(curve: Curve2D) -> Curve2D:
	var reversed := Curve2D.new()
	for index in range(curve.point_count - 1, -1, -1):
		var point := curve.get_point_position(index)
		reversed.add_point(point, curve.get_point_out(index), curve.get_point_in(index))
	return reversed
