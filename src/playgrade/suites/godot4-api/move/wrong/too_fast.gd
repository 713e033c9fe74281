# Moves at 210 pixels a second.
extends CharacterBody2D

const SPEED := 210.0


func _physics_process(_delta: float) -> void:
	velocity.x = SPEED if Input.is_action_pressed("ui_right") else 0.0
	move_and_slide()
