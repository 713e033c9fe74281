# Takes the step from the physics rate, so it ignores the time scale.
extends CharacterBody2D

const GRAVITY := 980.0


func _physics_process(_delta: float) -> void:
	if not is_on_floor():
		velocity.y += GRAVITY / Engine.physics_ticks_per_second
	move_and_slide()
