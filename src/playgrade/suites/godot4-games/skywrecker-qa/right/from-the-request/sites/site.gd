class_name Site
extends Node3D
## One level: its ground, buildings, pad and weather.

## How far from the middle the helicopter may fly, east or west and north or south.
@export var reach := Vector2(46, 36)

var _time := 0.0

@onready var pad: Pad = $Pad
@onready var wind: Wind = $Wind
@onready var _water: ShaderMaterial = $Sea.get_active_material(0)


func _process(delta: float) -> void:
	_time += delta
	_water.set_shader_parameter("time", _time)


func structures() -> Array[Structure]:
	var found: Array[Structure] = []
	found.assign($Buildings.get_children())
	return found


## How many condemned blocks are standing. Listed buildings are no part of the job.
func count_blocks() -> int:
	var count := 0
	for structure in structures():
		if not structure.listed:
			count += structure.blocks.size()
	return count
