# Changes its position directly, so nothing stops it.
extends CharacterBody2D

const GRAVITY := 980.0


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity.y += GRAVITY * delta
	position += velocity * delta
