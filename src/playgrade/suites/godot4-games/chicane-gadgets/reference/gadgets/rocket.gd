class_name Rocket
extends Node3D
## Flies by distance and side, not through space, so it keeps to the road and to its own level.

const STATE: Array[StringName] = [&"transform", &"_distance", &"_side", &"_lift", &"_age"]
const SPEED := 60.0
const RANGE := 100.0
const REACH := 1.0
const HEIGHT := 1.4
const CLIMB_SPEED := 20.0
## Within this many metres it leaves its height for its target's.
const SWOOP := 14.0

## Null if it is after nobody.
var target: Car
var firer: Car
var is_spent := false

var _track: Track
var _distance := 0.0
var _side := 0.0
## Metres above the middle of the road.
var _lift := 0.0
var _age := 0.0


## The car that a rocket fired now would go for, or null.
static func pick(by: Car, field: Array[Car]) -> Car:
	var nearest: Car = null
	var least := RANGE
	for car in field:
		var lead := by.track.course.gap(by.distance, car.distance)
		if car != by and not car.timing.has_finished and lead > 0.0 and lead <= least:
			least = lead
			nearest = car
	return nearest


func launch(by: Car, at: Car) -> void:
	firer = by
	_track = by.track
	target = at
	_distance = by.distance
	_side = by.side
	_lift = _lift_of(by) + HEIGHT
	position = by.position + Vector3.UP * HEIGHT
	rotation.y = _track.course.heading_at(_distance)


func tick(delta: float) -> void:
	_age += delta
	if target and target.timing.has_finished:
		target = null
	var way := _way_to_go()
	var stride := way.limit_length(SPEED * delta)
	var remaining := (way - stride).length()
	_distance = fposmod(_distance + stride.x, _track.course.length)
	_side += stride.y
	_fly(remaining, delta)
	if not target:
		is_spent = _age * SPEED >= RANGE
	elif remaining <= REACH:
		target.hit(firer)
		is_spent = true


func set_frozen(is_frozen: bool) -> void:
	$Smoke.speed_scale = 0.0 if is_frozen else 1.0


## Along the road, and across it. It turns back for a car that a rescue has put behind it.
func _way_to_go() -> Vector2:
	if not target:
		return Vector2(RANGE, 0.0)
	return Vector2(_track.course.gap(_distance, target.distance), target.side - _side)


func _fly(remaining: float, delta: float) -> void:
	var point := _track.course.point_at(_distance, _side)
	var wanted := _track.surface_at(point, _distance).height - point.y
	if target and remaining < SWOOP:
		wanted = lerpf(_lift_of(target) - HEIGHT / 2.0, wanted, remaining / SWOOP)
	_lift = move_toward(_lift, wanted + HEIGHT, CLIMB_SPEED * delta)
	point.y += _lift
	var travel := point - position
	if Vector2(travel.x, travel.z).length() > 0.01:
		basis = Basis.looking_at(travel)
	position = point
	$Shell.rotation.z = _age * 9.0
	$Flame.scale.z = 1.0 + 0.35 * sin(_age * 60.0)


func _lift_of(car: Car) -> float:
	return car.position.y - _track.course.point_at(car.distance).y
