# Uses 9.8, the figure in metres.
extends CharacterBody2D

const GRAVITY := 9.8


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity.y += GRAVITY * delta
	move_and_slide()
