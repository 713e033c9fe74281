# Adds the whole acceleration on every tick.
extends CharacterBody2D

const GRAVITY := 980.0


func _physics_process(_delta: float) -> void:
	if not is_on_floor():
		velocity.y += GRAVITY
	move_and_slide()
