class_name Level
extends Node2D
## One floor: its tiles, its entrances, and everything that stands on it.

@export var id := &""
## What the camera may show, in pixels.
@export var bounds := Rect2i(0, 0, 320, 180)

var player: Player

@onready var _actors: Node2D = $Actors
@onready var _entrances: Node2D = $Entrances


func admit(arrival: Player, entrance: StringName) -> void:
	player = arrival
	var marker := _entrances.get_node_or_null(NodePath(entrance)) as Marker2D
	if marker == null:
		marker = _entrances.get_child(0)
	player.position = marker.position
	_actors.add_child(player)
	player.camera.confine(bounds)


## All that moves, breaks or keeps time, apart from puffs of smoke.
func pieces(home: Node = _actors) -> Array[Node]:
	var found: Array[Node] = []
	for child in home.get_children():
		var is_fixture := child is StaticBody2D and not child.has_node(^"Health")
		if child is Encounter:
			found.append_array(pieces(child))
		elif not is_fixture and not child is CPUParticles2D:
			found.append(child)
	return found
