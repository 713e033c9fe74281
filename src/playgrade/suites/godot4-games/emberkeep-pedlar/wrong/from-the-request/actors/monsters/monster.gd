class_name Monster
extends CharacterBody2D
## What all monsters share. Each kind decides where to go in _think.

signal died

const STARS := preload("res://effects/stars.tscn")

@export var stats: MonsterStats

## Seconds since the monster last changed what it was doing.
var clock := 0.0

var _stun_left := 0.0
var _stars: Stars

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
		_stay_stunned(delta)
		return
	clock += delta
	mover.move(_think(delta), delta)


func is_stunned() -> bool:
	return _stun_left > 0.0


func stun() -> void:
	if stats.stun <= 0.0:
		return
	_stun_left = stats.stun
	_hitbox.sheathed = true
	clock = 0.0
	_abandon_attack()
	_update_stars()
	Audio.play(&"stun")


## Returns the velocity that the monster would like.
func _think(_delta: float) -> Vector2:
	return Vector2.ZERO


## Called when it is stunned, to drop whatever it was doing.
func _abandon_attack() -> void:
	pass


## Called as a stun wears off.
func _come_round() -> void:
	pass


func _stay_stunned(delta: float) -> void:
	mover.stand(delta)
	_stun_left -= delta
	if _stun_left < delta / 2.0:
		_stun_left = 0.0
		_hitbox.sheathed = false
		_come_round()
	_update_stars()


func _update_stars() -> void:
	if is_stunned():
		if _stars == null:
			_stars = STARS.instantiate()
			add_child(_stars)
		_stars.wind_to(stats.stun - _stun_left)
	elif _stars:
		remove_child(_stars)
		_stars.queue_free()
		_stars = null


func _restored() -> void:
	_update_stars()


func _on_depleted() -> void:
	Audio.play(&"slain")
	died.emit()
	Events.monster_died.emit(self)
	queue_free()
