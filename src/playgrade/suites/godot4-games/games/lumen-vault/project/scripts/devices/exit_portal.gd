class_name ExitPortal
extends Trigger
## The well of light at the end of a chamber.

const PULSE_SPEED := 2.0
const PULSE_DEPTH := 0.2

@export var light_path: NodePath

var _age := 0.0

@onready var _light: Light3D = get_node(light_path)
@onready var _energy := _light.light_energy


func _process(delta: float) -> void:
	_age += delta
	_light.light_energy = _energy * (1.0 + sin(_age * PULSE_SPEED) * PULSE_DEPTH)
