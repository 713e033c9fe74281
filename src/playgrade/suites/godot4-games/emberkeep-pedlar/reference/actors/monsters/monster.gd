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
	if _stars:
		_stun_left -= delta
		mover.move(Vector2.ZERO, delta)
		if _stun_left <= 0.0:
			_come_round()
		return
	clock += delta
	mover.move(_think(delta), delta)


func stun() -> void:
	_show_stars()
	_stun_left = STUN_TIME
	_hitbox.active = false
	clock = 0.0
	Audio.play(&"stun")
	_break_off()


func _show_stars() -> void:
	if _stars == null:
		_stars = STARS.instantiate()
		add_child(_stars)


func _on_restored() -> void:
	if _stun_left > 0.0:
		_show_stars()


## Abandons any attack that is under way.
func _break_off() -> void:
	pass


func _come_round() -> void:
	_stars.queue_free()
	_stars = null
	_hitbox.active = true


## Returns the velocity that the monster would like.
func _think(_delta: float) -> Vector2:
	return Vector2.ZERO


func _on_depleted() -> void:
	Audio.play(&"slain")
	died.emit()
	Events.monster_died.emit(self)
	queue_free()
