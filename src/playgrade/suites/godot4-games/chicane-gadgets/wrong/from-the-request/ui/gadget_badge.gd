class_name GadgetBadge
extends Control
## The emblem of the gadget that the player holds.

const INK := Color(0.078, 0.094, 0.188)
const SKEW := 0.2

var kind := Gadget.Kind.NONE:
	set(value):
		if value != kind:
			kind = value
			queue_redraw()


func _draw() -> void:
	if kind == Gadget.Kind.NONE:
		return
	var square := [Vector2(-1, 1), Vector2(1, 1), Vector2(1, -1), Vector2(-1, -1)]
	_fill(square, 1.0, INK)
	_fill(square, 0.88, Gadget.COLOURS[kind])
	_fill(Gadget.EMBLEMS[kind], 0.7, Gadget.INKS[kind])


func _fill(outline: Array, share: float, colour: Color) -> void:
	var points := PackedVector2Array()
	for point: Vector2 in outline:
		points.append(size / 2.0 + Vector2(point.x + point.y * SKEW, -point.y) * share * size.y / 2.0)
	draw_colored_polygon(points, colour)
