class_name Field
extends Node2D
## The root of a coast's scene.

const TILE := 32
const AREA := Rect2(0, 0, 512, 320)

var plots: Array[Plot] = []

@onready var lighthouse: Lighthouse = $Lighthouse


func _ready() -> void:
	plots.assign($Plots.get_children())


func road(index: int) -> Curve2D:
	return ($Roads.get_child(index) as Path2D).curve


## How far along each road a point is, for the roads that run through it.
func crossings(point: Vector2) -> Dictionary[int, float]:
	var found: Dictionary[int, float] = {}
	for index in $Roads.get_child_count():
		if road(index).get_closest_point(point).distance_to(point) < TILE / 4.0:
			found[index] = road(index).get_closest_offset(point)
	return found


func skyway() -> Curve2D:
	return ($Skyway as Path2D).curve


func plot_at(point: Vector2) -> Plot:
	for plot in plots:
		if plot.square().has_point(point):
			return plot
	return null
