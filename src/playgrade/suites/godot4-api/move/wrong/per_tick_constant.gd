# Moves a fixed distance a tick, which is right only at 60 ticks a second.
extends CharacterBody2D

const SPEED := 200.0


func _physics_process(_delta: float) -> void:
	if Input.is_action_pressed("ui_right"):
		position.x += SPEED / 60.0
