class_name HealthBar
extends Node2D
## Shows over whatever is hurt, if the options allow.

const FRAME := Rect2(-10, -2, 20, 4)
const BACK := Color("1b2a3a")
const WELL := Color("7be06a")
const POORLY := Color("ff5d4d")

var share := 1.0:
	set(value):
		if value != share:
			share = value
			queue_redraw()
			_refresh()
## Its owner is out of sight.
var is_veiled := false:
	set(value):
		if value != is_veiled:
			is_veiled = value
			_refresh()


func _process(_delta: float) -> void:
	_refresh()


func _refresh() -> void:
	visible = share < 1.0 and not is_veiled and Options.value("health_bars")


func _draw() -> void:
	var fill := FRAME.grow(-1.0)
	fill.size.x *= clampf(share, 0.0, 1.0)
	draw_rect(FRAME, BACK)
	draw_rect(fill, POORLY.lerp(WELL, clampf(share, 0.0, 1.0)))
