extends Node3D
## The hall behind the title menu, seen from a slowly swaying camera.

@export var camera_rig_path: NodePath
@export var sway_angle := 0.12
@export var sway_speed := 0.2

var _age := 0.0

@onready var _rig: Node3D = get_node(camera_rig_path)


func _ready() -> void:
	GameManager.register_title()


func _process(delta: float) -> void:
	_age += delta
	_rig.rotation.y = sin(_age * sway_speed) * sway_angle
