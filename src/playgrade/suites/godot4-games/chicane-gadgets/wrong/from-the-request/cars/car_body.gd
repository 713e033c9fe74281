class_name CarBody
extends Node3D
## All of a car that is seen. Nothing here changes how it drives.

const WHEEL_RADIUS := 0.42
const BLINKS_A_SECOND := 7.0
const SMOKE := Color(0.9, 0.9, 0.92)
const CHARGED := Color(0.3, 0.85, 1.0)
const BURST_TIME := 0.25
const KEPT: Array[StringName] = [&"_tilt", &"_roll", &"_wheel_angle"]

var _tilt := Vector3.ZERO
var _roll := 0.0
var _wheel_angle := 0.0

@onready var _car: Car = get_parent()
@onready var _shell: MeshInstance3D = $Shell
@onready var _flames: MeshInstance3D = $Flames
@onready var _shadow: MeshInstance3D = $Shadow
@onready var _puffs: CPUParticles3D = $Puffs
@onready var _wheels: Array[Node] = $Wheels.get_children()
# These two are beside the body, so that they neither blink nor spin with it.
@onready var _bubble: MeshInstance3D = $"../Bubble"
@onready var _burst: MeshInstance3D = $"../Burst"


func _ready() -> void:
	_shell.mesh = _car.spec.shell
	var finish: ShaderMaterial = _shell.material_override.duplicate()
	finish.set_shader_parameter("paint", _car.paint)
	_shell.material_override = finish


func tick(delta: float) -> void:
	visible = fmod(_car.ghost_left * BLINKS_A_SECOND, 1.0) < 0.6
	_lean(delta)
	_wheel_angle = fmod(_wheel_angle - _car.speed / WHEEL_RADIUS * delta, TAU)
	for wheel: Node3D in _wheels:
		var turn := -_car.controls.steer * 0.45 if wheel.position.z < 0.0 else 0.0
		wheel.rotation = Vector3(_wheel_angle, turn, 0.0)
	_flames.visible = _car.boost_left > 0.0
	if _flames.visible:
		_flames.scale.z = 1.0 + 0.35 * sin(_car.boost_left * 60.0)
	_shadow.visible = not _car.is_airborne
	_show_gadgets()
	_raise_dust()


func set_frozen(is_frozen: bool) -> void:
	_puffs.speed_scale = 0.0 if is_frozen else 1.0


func capture() -> Array:
	return Snapshot.take(self, KEPT)


func restore(state: Array) -> void:
	Snapshot.put(self, KEPT, state)
	tick(0.0)


func _lean(delta: float) -> void:
	var pitch := _car.ground.slope.y * _car.ground.slope.dot(_car.forward())
	if _car.is_airborne:
		pitch = clampf(_car.velocity.y * 0.03, -0.5, 0.3)
	var slew := -_car.controls.steer * 0.3 if _car.is_drifting else 0.0
	_tilt = _tilt.lerp(Vector3(pitch, slew, 0.0), 12.0 * delta)
	if _car.is_spinning():
		var spin := Basis(Vector3.UP, -TAU * _car.spin_left / Car.SPIN_TIME)
		rotation = (Basis.from_euler(_tilt) * spin).get_euler()
	else:
		rotation = _tilt
	var roll := _car.controls.steer * _car.speed * 0.002
	_roll = lerpf(_roll, roll, 8.0 * delta)
	_shell.rotation.z = _roll


func _show_gadgets() -> void:
	_bubble.visible = _car.shield_left > 0.0
	if _bubble.visible:
		_bubble.rotation = _tilt
		_bubble.scale = Vector3.ONE * (1.0 + 0.03 * sin(_car.shield_left * 9.0))
	var burst := (Car.SPIN_TIME - _car.spin_left) / BURST_TIME
	_burst.visible = burst < 1.0
	if _burst.visible:
		_burst.scale = Vector3.ONE * (0.3 + sin(lerpf(0.6, PI, burst)))


func _raise_dust() -> void:
	var is_ploughing := _car.ground.is_rough and absf(_car.speed) > 5.0
	var is_dusty := (_car.is_drifting or _car.is_spinning() or is_ploughing) and not _car.is_airborne
	if _puffs.emitting != is_dusty:
		_puffs.emitting = is_dusty
	if is_ploughing:
		_puffs.color = _car.track.dust
	elif is_dusty:
		_puffs.color = CHARGED if _car.drift_time >= Car.DRIFT_TO_BOOST else SMOKE
