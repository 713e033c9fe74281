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


func _physics_process(delta: float) -> void:
	var swing := 2.0 * THROW * delta / THROW_SECONDS
	_handle.rotation.x = move_toward(_handle.rotation.x, _angle_at_rest(), swing)


func prompt() -> String:
	return "Push back" if active else "Pull"


func use(_player: Player) -> void:
	set_active(not active)


func capture_state() -> Dictionary:
	return super().merged({"angle": _handle.rotation.x})


func restore_state(state: Dictionary) -> void:
	super(state)
	_handle.rotation.x = state.angle


func settle() -> void:
	_handle.rotation.x = _angle_at_rest()


func _on_switched() -> void:
	super()
	play_sound(&"lever")


func _angle_at_rest() -> float:
	return THROW if active else -THROW
