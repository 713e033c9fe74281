# Passes the velocity and the up direction, as in Godot 3.
extends CharacterBody2D

const GRAVITY := 980.0


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity.y += GRAVITY * delta
	velocity = move_and_slide(velocity, Vector2.UP)
