class_name PressurePlate
extends ControlDevice
## Active while the player or a cube rests on it.

const TRAVEL := 0.04
const SINK_SECONDS := 0.12

@export var sensor_path: NodePath
@export var pad_path: NodePath

var _loaded := false

@onready var _sensor: Area3D = get_node(sensor_path)
@onready var _pad: Node3D = get_node(pad_path)


func _ready() -> void:
	super()
	_sensor.body_entered.connect(_on_body_entered)
	_sensor.body_exited.connect(_on_body_exited)


func _physics_process(delta: float) -> void:
	_weigh()
	_pad.position.y = move_toward(_pad.position.y, _height_at_rest(), TRAVEL * delta / SINK_SECONDS)


func capture_state() -> Dictionary:
	return super().merged({"loaded": _loaded, "pad": _pad.position.y})


func restore_state(state: Dictionary) -> void:
	super(state)
	_loaded = state.loaded
	_pad.position.y = state.pad


func settle() -> void:
	_weigh()
	_pad.position.y = _height_at_rest()


func _on_switched() -> void:
	super()
	play_sound(&"plate_down" if active else &"plate_up")


func _height_at_rest() -> float:
	return -TRAVEL if active else 0.0


func _weigh() -> void:
	if not is_inside_tree():
		return
	var loaded := not Clearance.weights_in(_sensor).is_empty()
	if loaded != _loaded:
		_loaded = loaded
		set_active(loaded)


func _on_body_entered(_body: Node3D) -> void:
	_weigh()


func _on_body_exited(_body: Node3D) -> void:
	# Bodies also leave when the chamber is taken down, which must not work the plate.
	_weigh.call_deferred()
