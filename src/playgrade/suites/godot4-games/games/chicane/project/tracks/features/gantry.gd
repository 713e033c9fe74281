class_name Gantry
extends Node3D
## The arch over the start line, and its three lamps.

@export var unlit: Material
@export var red: Material
@export var green: Material


func show_reds(count: int) -> void:
	for lamp: MeshInstance3D in $Lamps.get_children():
		lamp.material_override = red if lamp.get_index() < count else unlit


func show_green() -> void:
	for lamp: MeshInstance3D in $Lamps.get_children():
		lamp.material_override = green
