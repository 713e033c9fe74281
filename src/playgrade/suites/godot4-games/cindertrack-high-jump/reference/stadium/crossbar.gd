class_name Crossbar
extends Node2D
## The bar between the uprights.

const MAT_TOP := -10.0
const FALL_TIME := 0.4

var _fall: Tween

@onready var _bar: Sprite2D = $Bar


func put_up(metres: float) -> void:
	if _fall:
		_fall.kill()
	_bar.position = Vector2(0, -metres * Units.PIXELS_PER_METRE)
	_bar.rotation = 0.0


func knock() -> void:
	Tannoy.play("bar")
	_fall = create_tween().set_parallel().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	_fall.tween_property(_bar, "position", Vector2(16, MAT_TOP), FALL_TIME)
	_fall.tween_property(_bar, "rotation", -0.3, FALL_TIME)
