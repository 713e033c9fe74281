# Works out the fall from the time that has passed, on drawn frames.
extends CharacterBody2D

var _elapsed := 0.0

@onready var _top := position.y


func _process(delta: float) -> void:
	_elapsed += delta
	if move_and_collide(Vector2(0, _top + 490.0 * _elapsed * _elapsed - position.y)):
		set_process(false)
