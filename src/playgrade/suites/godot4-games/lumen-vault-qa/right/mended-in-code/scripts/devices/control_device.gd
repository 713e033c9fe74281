class_name ControlDevice
extends Device
## A device that the player works, and that mechanisms listen to.

const IDLE_COLOR := Color(1.0, 0.55, 0.2)
const ACTIVE_COLOR := Color(0.4, 1.0, 0.85)

## The part that glows amber when idle and green when active.
@export var glow_path: NodePath

var _glow: StandardMaterial3D


func _ready() -> void:
	var part: MeshInstance3D = get_node(glow_path)
	_glow = part.material_override.duplicate()
	part.material_override = _glow
	_glow.albedo_color = IDLE_COLOR


func save_state() -> Dictionary:
	return {"active": active}


func load_state(state: Dictionary) -> void:
	set_active(state.active)


func _on_switched() -> void:
	_glow.albedo_color = ACTIVE_COLOR if active else IDLE_COLOR
