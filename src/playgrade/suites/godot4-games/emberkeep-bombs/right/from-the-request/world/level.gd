class_name Level
extends Node2D
## One floor: its tiles, its entrances, and everything that stands on it.

@export var id := &""
## What the camera may show, in pixels.
@export var bounds := Rect2i(0, 0, 320, 180)

var _camera: ShakeCamera

@onready var _actors: Node2D = $Actors
@onready var _entrances: Node2D = $Entrances


func _enter_tree() -> void:
	# Not in _ready: a room found on an earlier visit reveals itself before then.
	Events.secret_revealed.connect(_on_secret_revealed)


func admit(player: Player, entrance: StringName) -> void:
	var marker := _entrances.get_node_or_null(NodePath(entrance)) as Marker2D
	if marker == null:
		marker = _entrances.get_child(0)
	player.position = marker.position
	_actors.add_child(player)
	_camera = player.camera
	_camera.confine(bounds)


func _on_secret_revealed(room: SecretRoom) -> void:
	var walls: TileMapLayer = $Walls
	for cell in room.cells():
		walls.erase_cell(cell)
	bounds = bounds.merge(room.bounds)
	if _camera:
		_camera.ease_into(bounds)
