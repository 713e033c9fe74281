class_name Driver
extends Node
## Follows the track's racing line. Rivals use this as it is, and so does the player's car once it
## has taken the flag. It leaves the line to miss oil and to take crates.

const STUCK_TIME := 2.5
const PASSING_ROOM := 3.2
const GADGET_DELAY := 1.5
const KEPT: Array[StringName] = [&"pace", &"lane", &"_stuck_for", &"_swerve"]

## The share of the racing line's speed that this driver dares. At 0 the car stays parked.
@export var pace := 0.9
## How far right of the line this driver likes to be.
@export var lane := 0.0

var race: Race

var _stuck_for := 0.0
var _swerve := 0.0

@onready var car: Car = get_parent()
@onready var _planner := LanePlanner.new(car)


func _ready() -> void:
	car.placed.connect(_planner.reset)


func reset() -> void:
	_stuck_for = 0.0
	_swerve = 0.0
	_planner.reset()


func drive(field: Array[Car], delta: float) -> void:
	if pace <= 0.0:
		car.controls.let_go()
		return
	_swerve = move_toward(_swerve, _room_to_pass(field), 5.0 * delta)
	_planner.tick(race, lane)
	var wanted := car.track.line.speed_at(car.distance / car.track.course.length) * pace
	var limit := INF
	if _planner.is_active and LaneKeeper.can_steer(car):
		car.controls.steer = LaneKeeper.steer(car, _planner.lane)
		limit = LaneKeeper.speed_limit(car, _planner.lane, _planner.is_pressed)
	else:
		car.controls.steer = _steer_for_line()
	var is_too_fast := car.speed > wanted + 1.5 and car.boost_left <= 0.0
	car.controls.throttle = 1.0 if car.speed < minf(wanted, limit) else 0.0
	car.controls.brake = 1.0 if is_too_fast or car.speed > limit + 0.5 else 0.0
	car.controls.drift = false
	_stuck_for = _stuck_for + delta if car.speed < 2.0 else 0.0
	if _stuck_for > STUCK_TIME:
		_stuck_for = 0.0
		car.rescue()


## Asked on every tick on which the car holds a gadget and could use it, parked or not.
func wants_to_use_gadget() -> bool:
	if car.held_for < GADGET_DELAY - 0.0001:
		return false
	return car.gadget != Gadget.Kind.ROCKET or race.gadgets.pick_target(car, car.distance) != null


func capture() -> Array:
	return [Snapshot.take(self, KEPT), Snapshot.take(_planner, LanePlanner.KEPT)]


func restore(state: Array) -> void:
	Snapshot.put(self, KEPT, state[0])
	Snapshot.put(_planner, LanePlanner.KEPT, state[1])


func _steer_for_line() -> float:
	var course := car.track.course
	var ahead := car.distance + 7.0 + car.speed * 0.3
	var side := clampf(car.track.line.side_at(ahead / course.length) + lane + _swerve, -5.2, 5.2)
	var aim := car.to_local(course.point_at(ahead, side))
	return clampf(atan2(aim.x, -aim.z) * 3.2, -1.0, 1.0)


func _room_to_pass(field: Array[Car]) -> float:
	for other in field:
		var lead := other.distance - car.distance
		if lead > 0.0 and lead < 14.0 and other.speed < car.speed + 1.0:
			if absf(other.side - car.side) < PASSING_ROOM:
				return -PASSING_ROOM if other.side > 0.0 else PASSING_ROOM
	return 0.0
