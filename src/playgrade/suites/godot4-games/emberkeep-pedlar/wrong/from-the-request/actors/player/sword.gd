class_name Sword
extends Node2D
## One swing at a time. The animation switches the hitbox on and off.

signal finished

## What each entry of a pose holds.
enum Pose { ANGLE, SHOWN, FRAME, CUTTING }

@export var plain: Attack
@export var whetted: Attack

## True from the start of a swing until its first frame.
var _starting := false

@onready var hitbox: Hitbox = $Hitbox
@onready var _slash: Sprite2D = $Slash
@onready var _animation: AnimationPlayer = $Animation


func _ready() -> void:
	_animation.animation_finished.connect(finished.emit.unbind(1))
	hitbox.landed.connect(Events.shake_requested.emit.bind(1.0).unbind(1))


func _physics_process(_delta: float) -> void:
	_starting = false
	hitbox.attack = whetted if Progress.owns(&"whetstone") else plain


func swing(direction: Vector2) -> void:
	rotation = direction.angle()
	_starting = true
	_animation.play(&"swing")
	Audio.play(&"swing")


func pose() -> Array:
	return [rotation, _slash.visible, _slash.frame, hitbox.active]


## Plays the frame that took another sword from one pose to the next.
func mimic(from: Array, to: Array) -> void:
	if to[Pose.SHOWN] and not from[Pose.SHOWN]:
		Audio.play(&"swing")
	hitbox.active = from[Pose.CUTTING]
	rotation = to[Pose.ANGLE]
	_slash.visible = to[Pose.SHOWN]
	_slash.frame = to[Pose.FRAME]


## An animation spends its first frame standing still, which seeking to its start would skip.
func _restored() -> void:
	if _starting:
		_animation.stop(true)
		_animation.play(&"swing")
