class_name Site
extends Node3D
## One level: its ground, buildings, pad and weather.

## How far from the middle the helicopter may fly, east or west and north or south.
@export var reach := Vector2(46, 36)

@onready var pad: Pad = $Pad
@onready var wind: Wind = $Wind


func structures() -> Array[Structure]:
	var found: Array[Structure] = []
	found.assign($Buildings.get_children())
	return found


## Whether nothing is burning, falling or about to fall.
func is_still() -> bool:
	for structure in structures():
		if structure.is_physics_processing():
			return false
	for block: Block in get_tree().get_nodes_in_group("blocks"):
		if not block.standing:
			return false
	for cargo: Cargo in get_tree().get_nodes_in_group("cargo"):
		if cargo.falling or (cargo is Drum and cargo.lit):
			return false
	return true


func count_condemned() -> int:
	var count := 0
	for structure in structures():
		if not structure.listed:
			count += structure.blocks.size()
	return count
