class_name MedalPicture
extends Control
## A medal on its ribbon.

const RADIUS := 27.0
const DROP := 14.0
const RIBBON := Color("3d6bfd")

var colour := Color.WHITE


func _init() -> void:
	custom_minimum_size = Vector2(2.0 * RADIUS, 2.0 * RADIUS + DROP + 2.0)
	mouse_filter = Control.MOUSE_FILTER_IGNORE


func _draw() -> void:
	var centre := Vector2(size.x / 2.0, DROP + RADIUS)
	for side: float in [-1.0, 1.0]:
		draw_line(Vector2(centre.x + side * 16.0, 2.0), centre, RIBBON, 10.0)
	draw_circle(centre, RADIUS, colour)
	draw_arc(centre, RADIUS - 0.5, 0.0, TAU, 48, colour.darkened(0.25), 1.5, true)
