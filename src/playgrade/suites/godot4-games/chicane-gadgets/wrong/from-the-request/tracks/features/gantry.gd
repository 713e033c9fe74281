class_name Gantry
extends Node3D
## The arch over the start line, and its three lamps.

@export var unlit: Material
@export var red: Material
@export var green: Material

var _reds := 0
var _is_green := false


func show_reds(count: int) -> void:
	_reds = count
	_is_green = false
	for lamp: MeshInstance3D in $Lamps.get_children():
		lamp.material_override = red if lamp.get_index() < count else unlit


func show_green() -> void:
	_is_green = true
	for lamp: MeshInstance3D in $Lamps.get_children():
		lamp.material_override = green


func capture() -> Array:
	return [_reds, _is_green]


func restore(state: Array) -> void:
	show_reds(state[0])
	if state[1]:
		show_green()
