class_name Monster
extends CharacterBody2D
## What all monsters share. Each kind decides where to go in _think.

signal died

const STARS := preload("res://effects/stars.tscn")
const STUN_TIME := 2.0

@export var stats: MonsterStats

## Seconds since the monster last changed what it was doing.
var clock := 0.0

@onready var health: Health = $Health
@onready var sight: Sight = $Sight
@onready var mover: Mover = $Mover
@onready var sprite: AnimatedSprite2D = $Sprite


func _ready() -> void:
	health.reset(stats.health, stats.health)
	sight.reach = stats.sight


func _physics_process(delta: float) -> void:
	clock += delta
	mover.move(_think(delta), delta)


func stun() -> void:
	var stars := STARS.instantiate() as Node2D
	stars.position = position
	get_parent().add_child(stars)
	Audio.play(&"stun")
	set_physics_process(false)
	get_tree().create_timer(STUN_TIME).timeout.connect(set_physics_process.bind(true))


## Returns the velocity that the monster would like.
func _think(_delta: float) -> Vector2:
	return Vector2.ZERO


func _on_depleted() -> void:
	Audio.play(&"slain")
	died.emit()
	Events.monster_died.emit(self)
	queue_free()
