class_name Spinner
extends Node3D
## Turns and floats a piece of scenery.

@export var turn_speed := 1.0
@export var float_height := 0.08
@export var float_speed := 1.6

var _age := 0.0

@onready var _rest_height := position.y


func _process(delta: float) -> void:
	_age += delta
	rotate_y(turn_speed * delta)
	position.y = _rest_height + sin(_age * float_speed) * float_height
