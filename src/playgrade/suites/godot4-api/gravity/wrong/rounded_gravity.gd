# Uses 1000.
extends CharacterBody2D

const GRAVITY := 1000.0


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity.y += GRAVITY * delta
	move_and_slide()
