class_name Crossbar
extends Node2D
## The bar between the uprights.

const ON_THE_MAT := Vector2(16, -10)
const TWIST := -0.3
const FALL_TIME := 0.4

## Where it was put, in metres.
var height := 0.0:
	set(value):
		height = value
		_place()
## Seconds since it was knocked; below 0 while it is up.
var down_for := -1.0:
	set(value):
		down_for = value
		_place()

@onready var _bar: Sprite2D = $Bar


func put_up(metres: float) -> void:
	height = metres
	down_for = -1.0


func knock() -> void:
	Tannoy.play("bar")
	down_for = 0.0


func advance(delta: float) -> void:
	if down_for >= 0.0:
		down_for += delta


func _place() -> void:
	var fallen := clampf(down_for / FALL_TIME, 0.0, 1.0) ** 2.0
	_bar.position = Vector2(0, -height * Units.PIXELS_PER_METRE).lerp(ON_THE_MAT, fallen)
	_bar.rotation = TWIST * fallen
