class_name Monster
extends CharacterBody2D
## What all monsters share. Each kind decides where to go in _think.

signal died

const STARS := preload("res://effects/stars.tscn")
const STUN_TIME := 2.0

@export var stats: MonsterStats

## Seconds since the monster last changed what it was doing.
var clock := 0.0

var _stun_left := 0.0
var _stars: Node2D

@onready var health: Health = $Health
@onready var sight: Sight = $Sight
@onready var mover: Mover = $Mover
@onready var sprite: AnimatedSprite2D = $Sprite
@onready var _hitbox: Hitbox = $Hitbox


func _ready() -> void:
	health.reset(stats.health, stats.health)
	sight.reach = stats.sight


func _physics_process(delta: float) -> void:
	if is_stunned():
		# It goes nowhere by itself, but a blow still throws it back.
		mover.move(Vector2.ZERO, delta)
		_stun_left -= delta
		if not is_stunned():
			_end_stun()
		return
	clock += delta
	mover.move(_think(delta), delta)


func is_stunned() -> bool:
	return _stun_left > 0.0


## Stops the monster and makes it harmless. A second hit starts the count again.
func stun() -> void:
	if not is_stunned():
		_stars = STARS.instantiate()
		add_child(_stars)
	_stun_left = STUN_TIME
	_hitbox.active = false
	mover.launch(Vector2.ZERO)
	Audio.play(&"stun")
	_on_stunned()


func _end_stun() -> void:
	_stars.queue_free()
	_hitbox.active = true
	clock = 0.0
	_on_stun_ended()


## Each kind abandons here whatever attack it was making or winding up.
func _on_stunned() -> void:
	pass


func _on_stun_ended() -> void:
	pass


## Returns the velocity that the monster would like.
func _think(_delta: float) -> Vector2:
	return Vector2.ZERO


func _on_depleted() -> void:
	Audio.play(&"slain")
	died.emit()
	Events.monster_died.emit(self)
	queue_free()
