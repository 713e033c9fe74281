class_name Bomb
extends Node2D
## A lit bomb. Its fuse and its hiss both wait while the game is paused.

signal exploded

## It blinks faster for this many seconds at the end.
const HURRY_TIME := 0.7
const HURRY_SPEED := 2.5

@export var stats: BombStats

@onready var _fuse_left := stats.fuse
@onready var _sprite: AnimatedSprite2D = $Sprite


func _physics_process(delta: float) -> void:
	_fuse_left -= delta
	_sprite.speed_scale = HURRY_SPEED if _fuse_left < HURRY_TIME else 1.0
	if _fuse_left < delta / 2.0:
		exploded.emit()
		queue_free()


func nearest_point(_to: Vector2) -> Vector2:
	return global_position


func take_blast() -> void:
	_fuse_left = minf(_fuse_left, stats.chain_delay)
