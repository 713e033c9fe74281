# Moves first and pulls afterwards, on the floor too.
extends CharacterBody2D


func _physics_process(delta: float) -> void:
	move_and_slide()
	velocity.y += 980.0 * delta
