class_name Site
extends Node3D
## One level: its ground, buildings, pad, skip and weather.

## How far from the middle the helicopter may fly, east or west and north or south.
@export var reach := Vector2(46, 36)

@onready var pad: Pad = $Pad
@onready var skip: Skip = $Skip
@onready var wind: Wind = $Wind


func structures() -> Array[Structure]:
	var found: Array[Structure] = []
	found.assign($Buildings.get_children())
	return found


func count_condemned() -> int:
	var count := 0
	for structure in structures():
		if not structure.listed:
			count += structure.blocks.size()
	return count


func count_machines() -> int:
	return get_tree().get_nodes_in_group("machines").size()
