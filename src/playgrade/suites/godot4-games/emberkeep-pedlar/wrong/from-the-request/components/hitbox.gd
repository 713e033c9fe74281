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

## Makes it harmless for a while, whether or not it is active.
var sheathed := false

var _struck := PackedStringArray()


func _physics_process(_delta: float) -> void:
	if not active or sheathed or not monitoring:
		return
	for target: Hurtbox in get_tree().get_nodes_in_group(&"hurtboxes"):
		if not collision_mask & target.collision_layer or not Overlap.areas(self, target):
			continue
		var path := String(target.get_path())
		if path in _struck:
			continue
		if target.receive(attack, (owner as Node2D).global_position):
			if once:
				_struck.append(path)
			landed.emit(target)


## Takes up another hitbox's blow part-way, sparing what that has already struck.
func take_over(other: Hitbox) -> void:
	active = other.active
	_struck = other._struck.duplicate()
