class_name ChaseCamera
extends Camera3D
## Trails a car or, for the title and the finish, circles it.

const BEHIND := 7.5
const ABOVE := 3.3
const FIELD_OF_VIEW := 62.0
const BOOST_FIELD_OF_VIEW := 74.0
const ORBIT_SPEED := 0.3
const KEPT: Array[StringName] = [
	&"transform", &"fov", &"h_offset", &"v_offset", &"_is_circling", &"_bearing", &"_orbit",
	&"_height", &"_shake",
]

var _car: Car
var _is_circling := false
var _bearing := 0.0
var _orbit := 0.0
var _height := 0.0
var _shake := 0.0


func watch(car: Car, is_circling: bool) -> void:
	_car = car
	_is_circling = is_circling
	_orbit = 0.0
	snap()


func snap() -> void:
	_bearing = _car.rotation.y
	_height = _car.position.y
	_shake = 0.0
	tick(0.0)


func jolt(strength: float) -> void:
	_shake = clampf(strength, _shake, 0.6)


func steady() -> void:
	_shake = 0.0
	h_offset = 0.0
	v_offset = 0.0


func tick(delta: float) -> void:
	if _is_circling:
		_orbit += ORBIT_SPEED * delta
	_bearing = lerp_angle(_bearing, _car.rotation.y, 6.0 * delta)
	_height = lerpf(_height, maxf(_car.position.y, _car.ground.height), 8.0 * delta)
	var focus := Vector3(_car.position.x, _height, _car.position.z)
	var eye := focus + Vector3(0.0, ABOVE, BEHIND).rotated(Vector3.UP, _bearing + _orbit)
	look_at_from_position(eye, focus + Vector3.UP * 1.9)
	fov = lerpf(fov, BOOST_FIELD_OF_VIEW if _car.boost_left > 0.0 else FIELD_OF_VIEW, 5.0 * delta)
	_shake = move_toward(_shake, 0.0, 1.5 * delta)
	h_offset = sin(_shake * 170.0) * _shake * 0.4
	v_offset = cos(_shake * 230.0) * _shake * 0.4


func capture() -> Array:
	return [_car.get_index(), Snapshot.take(self, KEPT)]


func restore(state: Array, field: Array[Car]) -> void:
	_car = field[state[0]]
	Snapshot.put(self, KEPT, state[1])
