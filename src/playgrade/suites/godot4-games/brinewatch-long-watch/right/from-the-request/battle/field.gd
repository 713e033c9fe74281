class_name Field
extends Node2D
## The root of a coast's scene.

const TILE := 32
const AREA := Rect2(0, 0, 512, 320)
## The surf washes over this many columns, at the left.
const SURF_COLUMNS := 2

var plots: Array[Plot] = []

@onready var lighthouse: Lighthouse = $Lighthouse


static func tile_at(point: Vector2) -> Vector2i:
	return Vector2i((point / TILE).floor())


## The middle of the tile that holds a point.
static func middle_of(point: Vector2) -> Vector2:
	return (Vector2(tile_at(point)) + Vector2(0.5, 0.5)) * TILE


func _ready() -> void:
	plots.assign($Plots.get_children())


func road(index: int) -> Curve2D:
	return ($Roads.get_child(index) as Path2D).curve


func skyway() -> Curve2D:
	return ($Skyway as Path2D).curve


func plot_at(point: Vector2) -> Plot:
	for plot in plots:
		if plot.square().has_point(point):
			return plot
	return null


## Whether a point is on a tile of road, clear of the surf and of the lighthouse.
func is_open_road(point: Vector2) -> bool:
	var tile := tile_at(point)
	if tile.x < SURF_COLUMNS or tile == tile_at(lighthouse.position):
		return false
	return not crossings(point).is_empty()


## For each road that crosses the tile that holds a point, how far along it the tile's middle is.
func crossings(point: Vector2) -> Dictionary[int, float]:
	var found: Dictionary[int, float] = {}
	var middle := middle_of(point)
	for index in $Roads.get_child_count():
		var along := road(index).get_closest_offset(middle)
		if tile_at(road(index).sample_baked(along)) == tile_at(point):
			found[index] = along
	return found
