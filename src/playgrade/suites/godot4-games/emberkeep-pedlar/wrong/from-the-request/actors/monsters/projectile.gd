class_name Projectile
extends Node2D
## Flies straight until it meets the player or a wall.

@export var speed := 80.0
@export var lifetime := 4.0

var direction := Vector2.RIGHT

@onready var _hitbox: Hitbox = $Hitbox


func _physics_process(delta: float) -> void:
	if Overlap.wall(_hitbox):
		queue_free()
	position += direction * speed * delta
	lifetime -= delta
	if lifetime <= 0.0:
		queue_free()


func put_out() -> void:
	_hitbox.active = false
	queue_free()
