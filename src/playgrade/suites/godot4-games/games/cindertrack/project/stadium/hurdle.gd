class_name Hurdle
extends Node2D
## Topples when it is hit.

## The lift, in metres, that a hurdler needs as he crosses it.
const CLEARANCE := 0.3

var is_down := false
var metres: float:
	get:
		return position.x / Units.PIXELS_PER_METRE

@onready var _player: AnimationPlayer = $Player


func knock() -> void:
	is_down = true
	_player.play(&"topple")
	Tannoy.play("clatter")
