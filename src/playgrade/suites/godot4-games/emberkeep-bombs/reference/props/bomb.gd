class_name Bomb
extends Node2D
## A lit bomb. It blinks faster as its fuse runs down.

const GROUP := &"bombs"

@export var stats: BombStats

var _blink := 0.0

@onready var fuse: Fuse = $Fuse
@onready var _blast: Blast = $Blast
@onready var _explosion: Spawner = $Explosion
@onready var _flasher: Flasher = $Flasher


func _ready() -> void:
	fuse.shorten_to(stats.fuse)


func _physics_process(delta: float) -> void:
	_blink -= delta
	if _blink <= 0.0:
		_blink = maxf(fuse.left / 4.0, 0.1)
		_flasher.flash()


func _on_burnt_out() -> void:
	remove_from_group(GROUP)
	_blast.go_off(stats)
	for other: Bomb in get_tree().get_nodes_in_group(GROUP):
		var near := global_position.distance_to(other.global_position) <= stats.radius
		if near and _blast.reaches(other.global_position):
			other.fuse.shorten_to(stats.chain_delay)
	_explosion.spawn()
	Events.shake_requested.emit(5.0)
	queue_free()
