# Changes its position directly, on drawn frames.
extends CharacterBody2D


func _process(delta: float) -> void:
	if Input.is_action_pressed("ui_right"):
		position.x += 200.0 * delta
