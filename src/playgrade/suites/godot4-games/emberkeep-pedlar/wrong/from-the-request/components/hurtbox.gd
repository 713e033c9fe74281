class_name Hurtbox
extends Area2D
## The part of something that can be struck.

signal struck(attack: Attack, from: Vector2)

@export var health: Health
@export var guard: Guard
## Seconds after a blow during which no other lands.
@export var grace := 0.3
@export var sound := &""

var evading := false

var _grace_left := 0.0


func _ready() -> void:
	add_to_group(&"hurtboxes")


func _physics_process(delta: float) -> void:
	_grace_left = maxf(_grace_left - delta, 0.0)


func is_recovering() -> bool:
	return _grace_left > 0.0


func grace_left() -> float:
	return _grace_left


## Returns whether the blow made contact, even if only with a guard.
func receive(attack: Attack, from: Vector2) -> bool:
	if evading or is_recovering() or (health and not health.is_alive()):
		return false
	if guard and guard.stops(from):
		return true
	_grace_left = grace
	if sound:
		Audio.play(sound)
	struck.emit(attack, from)
	if health:
		health.damage(attack.damage)
	return true
