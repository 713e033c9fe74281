# Stops accelerating at 400 pixels a second.
extends CharacterBody2D

const GRAVITY := 980.0


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity.y = minf(velocity.y + GRAVITY * delta, 400.0)
	move_and_slide()
