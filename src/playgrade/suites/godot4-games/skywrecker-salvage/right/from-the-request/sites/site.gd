class_name Site
extends Node3D
## One level: its ground, buildings, pad, skip and weather.

const SKIP := preload("res://yard/skip.tscn")
## The skip stands in the same place on every site.
const SKIP_PLACE := Vector3(14, 0, 27)

## How far from the middle the helicopter may fly, east or west and north or south.
@export var reach := Vector2(46, 36)

var skip: Skip

@onready var pad: Pad = $Pad
@onready var wind: Wind = $Wind


func _ready() -> void:
	skip = SKIP.instantiate()
	skip.position = SKIP_PLACE
	add_child(skip)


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


## Whether no fuse is burning, and no block or load is falling or about to.
func is_quiet() -> bool:
	for cargo: Load in get_tree().get_nodes_in_group("loads"):
		if cargo is Drum and cargo.lit:
			return false
		if not cargo.carried and not cargo.is_at_rest():
			return false
	for structure in structures():
		if not structure.is_steady():
			return false
	return true
