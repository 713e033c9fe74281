class_name Sword
extends Node2D
## One swing at a time. The animation switches the hitbox on and off.

signal finished

@export var plain_attack: Attack
## Dealt instead while Wren owns the whetstone.
@export var whetted_attack: Attack

@onready var _animation: AnimationPlayer = $Animation
@onready var _hitbox: Hitbox = $Hitbox


func _ready() -> void:
	_animation.animation_finished.connect(finished.emit.unbind(1))
	_hitbox.landed.connect(Events.shake_requested.emit.bind(1.0).unbind(1))
	Events.inventory_changed.connect(_choose_attack)
	_choose_attack()


func swing(direction: Vector2) -> void:
	rotation = direction.angle()
	_animation.play(&"swing")
	Audio.play(&"swing")


func _choose_attack() -> void:
	_hitbox.attack = whetted_attack if Progress.owns(&"whetstone") else plain_attack
