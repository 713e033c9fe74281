class_name Beam
extends Mechanism
## A burning ray that runs from its emitter to the first thing in its way.

const WARNING_SECONDS := 0.4
const WARNING_WIDTH := 0.25

@export var ray_path: NodePath
@export var shaft_path: NodePath
## A pulsing beam burns for this long, then rests. Zero makes a steady beam.
@export var burn_seconds := 0.0
@export var rest_seconds := 1.6
@export var head_start := 0.0

var burning := false

var _clock := 0.0

@onready var _ray: RayCast3D = get_node(ray_path)
@onready var _shaft: Node3D = get_node(shaft_path)


func _physics_process(delta: float) -> void:
	_clock += delta
	_shine()
	var player := _ray.get_collider() as Player
	if burning and player != null:
		player.die()


func capture_state() -> Dictionary:
	return super().merged({"clock": _clock})


func restore_state(state: Dictionary) -> void:
	super(state)
	_clock = state.clock
	_shine()


func _shine() -> void:
	var rest := _rest_left()
	burning = active and rest <= 0.0
	_shaft.visible = active and rest < WARNING_SECONDS
	if not _shaft.visible:
		return
	_ray.force_raycast_update()
	var width := 1.0 if burning else WARNING_WIDTH
	_shaft.scale = Vector3(width, width, maxf(_length(), 0.01))


func _rest_left() -> float:
	if burn_seconds <= 0.0:
		return 0.0
	var cycle := burn_seconds + rest_seconds
	var phase := fmod(_clock + head_start, cycle)
	return 0.0 if phase < burn_seconds else cycle - phase


func _length() -> float:
	if _ray.is_colliding():
		return global_position.distance_to(_ray.get_collision_point())
	return _ray.target_position.length()
