class_name Level
extends Node2D
## One floor: its tiles, its entrances, and everything that stands on it.

@export var id := &""
## What the camera may show, in pixels.
@export var bounds := Rect2i(0, 0, 320, 180)

@onready var decor: Node2D = $Decor
@onready var actors: Node2D = $Actors
@onready var _entrances: Node2D = $Entrances


func admit(player: Player, entrance: StringName) -> void:
	var marker := _entrances.get_node_or_null(NodePath(entrance)) as Marker2D
	if marker == null:
		marker = _entrances.get_child(0)
	player.position = marker.position
	actors.add_child(player)
	player.camera.confine(bounds)
