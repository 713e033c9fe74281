class_name PressurePlate
extends ControlDevice
## Active while the player or a cube rests on it.

const TRAVEL := 0.04
const SINK_SECONDS := 0.12

@export var sensor_path: NodePath
@export var pad_path: NodePath

@onready var _sensor: Area3D = get_node(sensor_path)
@onready var _pad: Node3D = get_node(pad_path)


func _physics_process(_delta: float) -> void:
	set_active(_sensor.has_overlapping_bodies())


func _on_switched() -> void:
	super()
	play_sound(&"plate_down" if active else &"plate_up")
	create_tween().tween_property(_pad, "position:y", -TRAVEL if active else 0.0, SINK_SECONDS)
