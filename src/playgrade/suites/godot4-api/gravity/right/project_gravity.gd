# Takes the world's default gravity, which is 980, and zeroes its speed on the floor.
extends CharacterBody2D


func _physics_process(delta: float) -> void:
	if is_on_floor():
		velocity = Vector2.ZERO
	else:
		velocity += get_gravity() * delta
	move_and_slide()
