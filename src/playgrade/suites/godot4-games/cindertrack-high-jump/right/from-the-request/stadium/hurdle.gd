class_name Hurdle
extends Node2D
## Topples when it is hit. The race steps it, so that any moment of its fall can be shown again.

## The lift, in metres, that a hurdler needs as he crosses it.
const CLEARANCE := 0.3
const STANDING := -1.0

## Seconds into its fall, or STANDING.
var fall := STANDING:
	set(value):
		if value != fall:
			fall = value
			_player.seek(maxf(fall, 0.0), true)
var is_down: bool:
	get:
		return fall != STANDING
var metres: float:
	get:
		return position.x / Units.PIXELS_PER_METRE

@onready var _player: AnimationPlayer = $Player


func _ready() -> void:
	_player.assigned_animation = &"topple"


func knock() -> void:
	fall = 0.0
	Tannoy.play("clatter")


func advance(delta: float) -> void:
	if is_down:
		fall = minf(fall + delta, _player.current_animation_length)
