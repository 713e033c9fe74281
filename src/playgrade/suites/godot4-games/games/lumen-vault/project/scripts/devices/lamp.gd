class_name Lamp
extends Mechanism
## Shines while its controls are active.

@export var bulb_path: NodePath
## A light to switch with the bulb. The lamps over doors have none.
@export var light_path: NodePath
@export var lit_color := Color(1.0, 0.92, 0.55)
@export var dark_color := Color(0.16, 0.13, 0.2)

@onready var _bulb: MeshInstance3D = get_node(bulb_path)
@onready var _light: Light3D = get_node_or_null(light_path)


func _ready() -> void:
	super()
	_on_switched()


func _on_switched() -> void:
	var glow := _bulb.material_override as StandardMaterial3D
	glow.albedo_color = lit_color if active else dark_color
	if _light != null:
		_light.visible = active
