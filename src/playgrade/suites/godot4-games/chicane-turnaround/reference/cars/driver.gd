class_name Driver
extends Node
## Follows the track's racing line, and leaves it for traffic. Rivals use this as it is, and so does
## the player's car once it has taken the flag.

## Ticks between looks at the plan, and looks between searches for a better one.
const LOOK_EVERY := 5
const SEARCH_EVERY := 4
const CAPS: Array[float] = [INF, 25.0, 18.0, 12.0, 7.0, 0.0]
const WIDEST := 6.75
const ROOM_TO_PULL_OUT := 11.0

## The share of the racing line's speed that this driver dares. At 0 the car stays parked.
@export var pace := 0.9
## How far right of the line this driver likes to be.
@export var lane := 0.0

var _target := Foresight.ON_LINE
var _cap := INF
var _ticks := 0
var _recovery: Recovery

@onready var car: Car = get_parent()
@onready var _foresight := Foresight.new(self)


func reset() -> void:
	_target = Foresight.ON_LINE
	_cap = INF
	_ticks = 0
	_recovery = Recovery.new(car)


func drive(field: Array[Car], delta: float) -> void:
	car.controls.let_go()
	if pace <= 0.0:
		return
	_foresight.take_bearings()
	if _recovery.drive(_foresight.angle, field, delta):
		_ticks = 0
		return
	if _ticks % LOOK_EVERY == 0:
		_plan(field)
	_ticks += 1
	var turn := _foresight.turn_for(_target, car.distance, car.side, _foresight.angle, car.speed)
	var most := minf(absf(car.speed) / 5.0, car.spec.cornering / maxf(car.speed, 1.0))
	car.controls.steer = clampf(turn / maxf(most, 0.01), -1.0, 1.0) * signf(car.speed)
	var wanted := minf(_foresight.speed_for(_target, car.distance, car.boost_left > 0.0), _cap)
	var to_lip := car.track.survey.to_lip(car.distance)
	if to_lip > 0.0 and to_lip < Foresight.RUN_UP and _cap > Foresight.JUMP_SPEED:
		wanted = maxf(wanted, Foresight.JUMP_SPEED + 2.0)
	car.controls.throttle = 1.0 if car.speed < wanted else 0.0
	car.controls.brake = 1.0 if car.speed > wanted + minf(0.6 + wanted * 0.04, 1.5) else 0.0


func _plan(field: Array[Car]) -> void:
	if not _foresight.look(field):
		_target = Foresight.ON_LINE
		_cap = INF
		return
	var is_sound := _foresight.try(_target, _cap, Foresight.LEAST_ROOM) == Foresight.CLEAR
	if not is_sound or _ticks % (LOOK_EVERY * SEARCH_EVERY) == 0:
		_search(is_sound)
		if _cap == 0.0 and car.speed < 1.0 and _needs_room(field):
			_recovery.back_off()


## Takes the fastest plan that is clear or, failing that, the one that stays clear for longest.
func _search(is_sound: bool) -> void:
	var targets := _targets()
	var longest := -1.0
	var best := Vector2(_target, _cap)
	for cap in CAPS:
		if cap < INF and cap > maxf(car.speed + 8.0, 12.0):
			continue
		for target in targets:
			var lasts := _foresight.try(target, cap)
			if lasts > longest:
				longest = lasts
				best = Vector2(target, cap)
			if lasts == Foresight.CLEAR:
				break
			if is_sound and cap <= _cap:
				return
		if longest == Foresight.CLEAR:
			break
	_target = best.x
	_cap = best.y


## The racing line, and then the other sides, nearest first.
func _targets() -> Array[float]:
	var spacing := 0.75 if _foresight.has_stopped_car else 2.25
	var near := snappedf(car.side if _target == Foresight.ON_LINE else _target, spacing)
	var targets: Array[float] = [Foresight.ON_LINE]
	for count in int(WIDEST * 4.0 / spacing) + 5:
		var side := near + ceilf(count / 2.0) * spacing * (1.0 if count % 2 else -1.0)
		if absf(side) <= WIDEST:
			targets.append(side)
	return targets


func _needs_room(field: Array[Car]) -> bool:
	var to_lip := car.track.survey.to_lip(car.distance)
	if to_lip > 0.0 and to_lip < Foresight.RUN_UP:
		return true
	for other in field:
		var lead := car.track.course.gap(car.distance, other.distance)
		if lead > 0.0 and lead < ROOM_TO_PULL_OUT and other.driver.is_standing():
			return true
	return false


func is_standing() -> bool:
	return absf(car.speed) < 1.0 and car.controls.throttle == 0.0
