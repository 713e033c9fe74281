# Stops after 300 pixels, wherever the floor is.
extends CharacterBody2D

const GRAVITY := 980.0

@onready var _bottom := position.y + 300.0


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity.y += GRAVITY * delta
	position.y = minf(position.y + velocity.y * delta, _bottom)
