class_name Foresight
extends RefCounted
## Drives a plan in imagination, among the other cars. A plan is a side to hold and a top speed.
##
## It works in the road's own terms: distance, side, and the nose's angle to the right of the road.

## In place of a side: follow the racing line.
const ON_LINE := 99.0
const CLEAR := INF
const STEP := 0.1
const STEPS := 16
const SLOW_HORIZON := 2.2
const SIGHT := 110.0
const ROOM := 2.9
## A plan that is under way is kept until it would pass this close.
const LEAST_ROOM := 2.65
const JUMP_SPEED := 23.5
const RUN_UP := 30.0
const FLAT_OUT := 36.0

var angle := 0.0
var slide := 0.0
var has_stopped_car := false

var _driver: Driver
var _car: Car
var _survey: Survey
## For each car that matters: its distance, its side, and how fast each is changing.
var _others: Array[Vector4] = []


func _init(driver: Driver) -> void:
	_driver = driver
	_car = driver.car


func take_bearings() -> void:
	_survey = _car.track.survey
	angle = angle_difference(_car.rotation.y, _car.track.course.heading_at(_car.distance))
	slide = _car.velocity.dot(_car.basis.x)


## Returns whether there is anything to plan for.
func look(field: Array[Car]) -> bool:
	var course := _car.track.course
	_others.clear()
	has_stopped_car = false
	for other in field:
		var lead := course.gap(_car.distance, other.distance)
		var is_following := lead < -1.5 and absf(other.side - _car.side) < 2.0
		if other == _car or lead > SIGHT or lead < -14.0 or is_following:
			continue
		var along := course.direction_at(other.distance)
		var stretch := 1.0 - _survey.bends[int(other.distance)] * other.side
		var onward := other.velocity.dot(along) / stretch
		var across := other.velocity.dot(along.cross(Vector3.UP))
		if lead < 12.0 + (maxf(_car.speed, 10.0) + 10.0 - onward) * STEP * STEPS or is_near_jump():
			_others.append(Vector4(_car.distance + lead, other.side, onward, across))
			has_stopped_car = has_stopped_car or (lead > 0.0 and onward < 3.0)
	return not _others.is_empty() or is_near_jump()


func is_near_jump() -> bool:
	return absf(_survey.to_lip(_car.distance) - 40.0) < 40.0


## The rate of turn, to the right, that brings a car to a side and keeps it there.
func turn_for(target: float, at: float, side: float, nose: float, speed: float) -> float:
	var reach := maxf(3.5, speed * 0.42)
	if target == ON_LINE:
		target = clampf(_survey.sides[int(at + reach)] + _driver.lane, -5.2, 5.2)
	var bend := _survey.bends[int(at + maxf(speed, 0.0) * 0.12)]
	var holding := bend * speed / (1.0 - bend * side)
	var steepest := clampf(9.0 / maxf(speed, 1.0), 0.3, 0.95)
	var wanted := clampf((target - side) / reach, -steepest, steepest)
	return holding + 6.5 * (wanted + holding / Car.GRIP - nose)


func speed_for(target: float, at: float, is_boosted: bool) -> float:
	var speed := _survey.speeds[int(at)]
	if is_boosted and minf(speed, _survey.speeds[int(at + 14.0)]) >= FLAT_OUT:
		return _car.spec.top_speed * Car.BOOST_GAIN
	speed *= _driver.pace
	if target != ON_LINE:
		speed *= sqrt(minf(1.0 - _survey.bends[int(at + 8.0)] * target, 1.0))
	return speed


## Seconds until the plan ends in a car, a barrier or the canyon, or CLEAR.
func try(target: float, cap: float, room := ROOM) -> float:
	var spec := _car.spec
	var at := _car.distance
	var side := _car.side
	var nose := angle
	var speed := _car.speed
	var slip := slide
	var lip := at + _survey.to_lip(at)
	var flight := 0.2 if _car.is_airborne else 0.0
	var time := 0.0
	var horizon := STEP * STEPS if cap == 0.0 or speed > 12.0 else SLOW_HORIZON
	while time < horizon:
		var turn := 0.0
		var before := Vector2(at, side)
		var pull := 0.0
		if flight > 0.0:
			flight -= STEP
		else:
			var most := minf(absf(speed) / 5.0, spec.cornering / maxf(speed, 1.0))
			turn = clampf(turn_for(target, at, side, nose, speed), -most, most)
			var is_boosted := time < _car.boost_left
			var wanted := minf(speed_for(target, at, is_boosted), cap)
			if lip > at and lip - at < RUN_UP and cap > JUMP_SPEED:
				wanted = maxf(wanted, JUMP_SPEED + 2.0)
			var power := spec.acceleration * (2.5 if is_boosted else 1.0 - speed * 0.016)
			pull = clampf(wanted - speed, -Car.BRAKING * 0.85 * STEP, power * STEP)
			slip = (slip - turn * speed * STEP) / (1.0 + _survey.grips[int(at)] * STEP)
		var bend := _survey.bends[int(at)]
		var mean := speed + pull / 2.0
		var way := nose + (turn - bend * mean) * STEP / 2.0
		var onward := (mean * cos(way) - slip * sin(way)) / (1.0 - bend * side) * STEP
		at += onward
		side += (mean * sin(way) + slip * cos(way)) * STEP
		nose += turn * STEP - bend * onward
		speed += pull
		if absf(side) > 8.6 and absf(side) > absf(before.y) + 0.05:
			return time
		if before.x < lip and at >= lip:
			if speed < JUMP_SPEED:
				return speed * 0.2  # if it is too late to stop, the faster the better
			flight = 0.45 + speed * 0.013
			horizon = maxf(horizon, time + flight + 1.0)
		elif cap > 0.0 and at < lip and lip - at < RUN_UP and time < 4.0:
			horizon = maxf(horizon, time + STEP * 2.0)
			if cap < JUMP_SPEED:
				return time
		var squeeze := minf(1.0 - bend * side, 1.0)
		for other in _others:
			var scale := Vector2(squeeze * (0.7 if other.z > 3.0 else 1.0), 1.0)
			var there := Vector2(other.x + other.z * time, other.y + other.w * minf(time, 0.4))
			var from := (there - before) * scale
			var to := (there + Vector2(other.z * STEP - at, -side)) * scale
			if minf(from.x, to.x) < room and maxf(from.x, to.x) > -room:
				var miss := Geometry2D.get_closest_point_to_segment(Vector2.ZERO, from, to).length()
				if miss < room and miss < from.length() - 0.01:
					return time + miss * 0.1
		time += STEP
	return CLEAR
