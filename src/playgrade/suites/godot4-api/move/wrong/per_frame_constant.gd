# Moves a fixed distance a frame, whatever the time scale.
extends CharacterBody2D

const SPEED := 200.0


func _process(_delta: float) -> void:
	if Input.is_action_pressed("ui_right"):
		position.x += SPEED / 60.0
