class_name Mover
extends Node
## Walks its parent body, and lets blows throw it about.

const SHOVE_DRAG := 700.0

@export var acceleration := 900.0
## Heavier bodies are thrown less far.
@export var weight := 1.0

## Whether the last move ran into something.
var bumped := false

var _walk := Vector2.ZERO
var _shove := Vector2.ZERO

@onready var _body: CharacterBody2D = get_parent()
@onready var _slide := Slide.new(_body)


func move(wanted: Vector2, delta: float) -> void:
	if is_reeling():
		wanted = Vector2.ZERO
	_walk = _walk.move_toward(wanted, acceleration * delta)
	_body.velocity = _walk + _shove
	bumped = _slide.move(delta)
	_shove = _shove.move_toward(Vector2.ZERO, SHOVE_DRAG * delta)


## Stands stock-still, unless a blow has thrown it.
func stand(delta: float) -> void:
	_walk = Vector2.ZERO
	_body.velocity = Vector2.ZERO
	if _shove != Vector2.ZERO:
		move(Vector2.ZERO, delta)


func launch(speed: Vector2) -> void:
	_walk = speed


func is_reeling() -> bool:
	return _shove.length() > 40.0


func throw_back(attack: Attack, from: Vector2) -> void:
	_shove = from.direction_to(_body.global_position) * attack.knockback / weight
