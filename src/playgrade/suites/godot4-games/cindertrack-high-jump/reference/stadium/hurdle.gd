class_name Hurdle
extends Node2D
## Topples when it is hit.

## The lift, in metres, that a hurdler needs as he crosses it.
const CLEARANCE := 0.3

## Seconds since it was hit; below 0 while it stands.
var down_for := -1.0:
	set(value):
		down_for = value
		_frame.rotation = _topple.value_track_interpolate(0, clampf(value, 0.0, _topple.length))
var metres: float:
	get:
		return position.x / Units.PIXELS_PER_METRE

@onready var _frame: Sprite2D = $Frame
@onready var _topple: Animation = $Player.get_animation(&"topple")


func knock() -> void:
	down_for = 0.0
	Tannoy.play("clatter")


func advance(delta: float) -> void:
	if down_for >= 0.0:
		down_for += delta
