class_name Mover
extends Node
## Walks its parent body, and lets blows throw it about.

const SHOVE_DRAG := 700.0

@export var acceleration := 900.0
## Heavier bodies are thrown less far.
@export var weight := 1.0

var _walk := Vector2.ZERO
var _shove := Vector2.ZERO

@onready var _body: CharacterBody2D = get_parent()


func move(wanted: Vector2, delta: float) -> void:
	if is_reeling():
		wanted = Vector2.ZERO
	_walk = _walk.move_toward(wanted, acceleration * delta)
	_body.velocity = _walk + _shove
	_body.move_and_slide()
	_shove = _shove.move_toward(Vector2.ZERO, SHOVE_DRAG * delta)


func launch(speed: Vector2) -> void:
	_walk = speed


func is_reeling() -> bool:
	return _shove.length() > 40.0


func throw_back(attack: Attack, from: Vector2) -> void:
	_shove = from.direction_to(_body.global_position) * attack.knockback / weight
