# Adds gravity, so it is never still.
extends CharacterBody2D

const SPEED := 200.0


func _physics_process(delta: float) -> void:
	velocity.x = SPEED if Input.is_action_pressed("ui_right") else 0.0
	velocity.y += 980.0 * delta
	move_and_slide()
