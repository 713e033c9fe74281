class_name Recovery
extends RefCounted
## Slow manoeuvres: turning round after a spin, and backing off for room or for a run at the canyon.

const TURNING_RADIUS := 5.0
const TURNING_SPEED := 9.0
const EDGE := 9.1
## A car that is reversing makes this much more room, so that it does not dither.
const SPARE := 1.2

var _car: Car
var _is_turning := false
var _is_leaving_lip := false
var _backing_for := 0.0
var _bounce_for := 0.0
var _gear := 1.0


func _init(car: Car) -> void:
	_car = car


func back_off() -> void:
	_backing_for = 0.8


## Returns whether it has taken the controls. `angle` is the nose's, to the right of the road.
func drive(angle: float, field: Array[Car], delta: float) -> bool:
	var edge := EDGE - SPARE if _gear < 0.0 and _is_turning else EDGE
	var is_cramped := absf(_landfall(angle)) > edge and angle * _landfall(angle) > 0.0
	var is_askew := absf(angle) > (0.4 if is_cramped and _car.speed < 8.0 else 1.1)
	_is_turning = is_askew or (_is_turning and absf(angle) > 0.5)
	var to_lip := _car.track.survey.to_lip(_car.distance)
	if to_lip > 0.0 and to_lip < Foresight.RUN_UP - 2.0 and _car.speed < -1.0:
		_backing_for = maxf(_backing_for, 0.1)
	_backing_for -= delta
	_bounce_for -= delta
	if not _is_turning and (_backing_for <= 0.0 or _is_hemmed_in(field)):
		return false
	var is_backwards := absf(angle) > PI / 2.0
	var is_short := to_lip > 0.0 and to_lip < Foresight.RUN_UP - 8.0
	_is_leaving_lip = is_backwards and (is_short or _is_leaving_lip and to_lip < Foresight.RUN_UP)
	var turn := angle_difference(angle, PI) if _is_leaving_lip else -angle
	if _bounce_for <= 0.0:
		_gear = -1.0 if is_cramped or not _is_turning else 1.0
		if is_short or _is_leaving_lip:
			_gear = 1.0 if is_backwards else -1.0
		elif is_backwards and absf(_car.track.survey.from_landing(_car.distance) - 4.0) < 4.0:
			_gear = -1.0
		if absf(_car.side) > 9.2 and sin(angle) * _gear * signf(_car.side) > 0.45:
			_gear = -_gear
			_bounce_for = 0.55
	var rolling := _car.speed * _gear
	_car.controls.steer = clampf(turn * 4.0, -1.0, 1.0) * signf(_car.speed)
	_car.controls.throttle = 1.0 if _gear > 0.0 and rolling < TURNING_SPEED else 0.0
	_car.controls.brake = 1.0 if _gear < 0.0 or rolling > TURNING_SPEED + 1.0 else 0.0
	return true


## The side at which a forward turn at full lock would end.
func _landfall(angle: float) -> float:
	return _car.side + TURNING_RADIUS * (1.0 - cos(angle)) * signf(angle)


func _is_hemmed_in(field: Array[Car]) -> bool:
	var behind := _car.position - _car.forward() * (3.0 + _car.speed * _car.speed / 25.0)
	for other in field:
		if other != _car and other.position.distance_to(behind) < 2.7:
			return true
	return false
