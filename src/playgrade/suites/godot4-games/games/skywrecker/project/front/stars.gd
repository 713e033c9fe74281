extends Control
## A row of three stars, some of them gold.

const GOLD := Color(1.0, 0.78, 0.16)
const EMPTY := Color(0.3, 0.33, 0.4)

var earned := 0:
	set(value):
		earned = value
		queue_redraw()


func _draw() -> void:
	var radius := size.y / 2.0
	for index in 3:
		var middle := size / 2.0 + Vector2.RIGHT * (index - 1) * radius * 2.2
		draw_colored_polygon(_outline(middle, radius), GOLD if index < earned else EMPTY)


func _outline(middle: Vector2, radius: float) -> PackedVector2Array:
	var points := PackedVector2Array()
	for corner in 10:
		var reach := radius if corner % 2 == 0 else radius * 0.45
		points.append(middle + Vector2.UP.rotated(corner * TAU / 10.0) * reach)
	return points
