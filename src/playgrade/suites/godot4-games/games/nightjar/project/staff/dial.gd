class_name Dial
extends Node2D
## A ring round a watcher, which closes as it grows sure.

const RADIUS := 13.0
const TRACK := Color(0.04, 0.04, 0.1, 0.6)

var _shown := 0.0


func _draw() -> void:
	if _shown <= 0.0:
		return
	var top := -PI / 2.0
	draw_arc(Vector2.ZERO, RADIUS, 0.0, TAU, 24, TRACK, 3.0)
	var tint := Color.GOLD.lerp(Cone.SURE, _shown)
	draw_arc(Vector2.ZERO, RADIUS, top, top + TAU * _shown, 24, tint, 2.0)


func show_share(share: float) -> void:
	if share != _shown:
		_shown = share
		queue_redraw()
