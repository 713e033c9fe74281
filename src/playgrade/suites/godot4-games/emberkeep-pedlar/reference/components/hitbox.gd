class_name Hitbox
extends Area2D
## Deals an attack to the hurtboxes that it overlaps.

signal landed(target: Hurtbox)

@export var attack: Attack
## Strike each target only once until the hitbox is next switched on.
@export var once := false
@export var active := true:
	set(value):
		if value and not active:
			_struck.clear()
		active = value

var _struck: Array[NodePath] = []


func _physics_process(_delta: float) -> void:
	if not active:
		return
	for area in get_overlapping_areas():
		var target := area as Hurtbox
		if target == null or target.get_path() in _struck:
			continue
		if target.receive(attack, (owner as Node2D).global_position):
			if once:
				_struck.append(target.get_path())
			landed.emit(target)
