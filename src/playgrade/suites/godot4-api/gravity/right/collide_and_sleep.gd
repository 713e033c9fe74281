# Never uses is_on_floor: it stops processing at its first collision.
extends CharacterBody2D

var _speed := 0.0


func _physics_process(delta: float) -> void:
	_speed += 980.0 * delta
	if move_and_collide(Vector2(0, _speed * delta)):
		set_physics_process(false)
