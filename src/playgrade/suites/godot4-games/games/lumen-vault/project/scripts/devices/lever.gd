class_name Lever
extends ControlDevice
## Stays where it was last pulled.

const THROW := 0.7
const THROW_SECONDS := 0.18

@export var handle_path: NodePath

@onready var _handle: Node3D = get_node(handle_path)


func _ready() -> void:
	super()
	_handle.rotation.x = -THROW


func prompt() -> String:
	return "Push back" if active else "Pull"


func use(_player: Player) -> void:
	set_active(not active)


func _on_switched() -> void:
	super()
	play_sound(&"lever")
	var angle := THROW if active else -THROW
	create_tween().tween_property(_handle, "rotation:x", angle, THROW_SECONDS)
