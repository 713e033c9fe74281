class_name PressurePlate
extends ControlDevice
## Active while the player or a cube rests on it.

const TRAVEL := 0.04
const SINK_SECONDS := 0.12

@export var sensor_path: NodePath
@export var pad_path: NodePath

@onready var _sensor: Area3D = get_node(sensor_path)
@onready var _pad: Node3D = get_node(pad_path)


func _ready() -> void:
	super()
	_sensor.body_entered.connect(_on_body_entered)
	_sensor.body_exited.connect(_on_body_exited)


func _on_switched() -> void:
	super()
	play_sound(&"plate_down" if active else &"plate_up")
	create_tween().tween_property(_pad, "position:y", -TRAVEL if active else 0.0, SINK_SECONDS)


func _on_body_entered(body: Node3D) -> void:
	if _is_weight(body):
		set_active(true)


func _on_body_exited(body: Node3D) -> void:
	if _is_weight(body):
		# Deferred, so that all of this step's comings and goings are counted.
		_weigh.call_deferred()


func _weigh() -> void:
	if is_inside_tree():
		set_active(_sensor.get_overlapping_bodies().any(_is_weight))


func _is_weight(body: Node3D) -> bool:
	return body.is_in_group(&"weights")
