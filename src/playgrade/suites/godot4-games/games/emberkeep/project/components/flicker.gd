class_name Flicker
extends Sprite2D
## A pool of firelight that wavers.

@export var depth := 0.06

var _time := 0.0

@onready var _size := scale


func _ready() -> void:
	_time = global_position.x * 0.37


func _process(delta: float) -> void:
	_time += delta
	scale = _size * (1.0 + depth * sin(_time * 7.0) * sin(_time * 2.3))
