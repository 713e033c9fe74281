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


## For each road that runs through a point, how far along it the point is, once for each pass.
func crossings(point: Vector2) -> Dictionary[int, Array]:
	var found: Dictionary[int, Array] = {}
	for index in $Roads.get_child_count():
		var curve := road(index)
		var way := 0.0
		for corner in curve.point_count - 1:
			var from := curve.get_point_position(corner)
			var to := curve.get_point_position(corner + 1)
			var nearest := Geometry2D.get_closest_point_to_segment(point, from, to)
			if nearest.distance_to(point) < TILE / 4.0:
				found.get_or_add(index, []).append(way + from.distance_to(nearest))
			way += from.distance_to(to)
	return found


func skyway() -> Curve2D:
	return ($Skyway as Path2D).curve


func plot_at(point: Vector2) -> Plot:
	for plot in plots:
		if plot.square().has_point(point):
			return plot
	return null
