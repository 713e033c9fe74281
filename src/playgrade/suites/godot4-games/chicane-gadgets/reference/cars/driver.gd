class_name Driver
extends Node
## Follows the track's racing line. Rivals use this as it is, and so does the player's car once it
## has taken the flag.

const STATE: Array[StringName] = [&"_stuck_for", &"_swerve"]
const STUCK_TIME := 2.5
const PASSING_ROOM := 3.2
const GADGET_DELAY := 1.5

## The share of the racing line's speed that this driver dares. At 0 the car stays parked.
@export var pace := 0.9
## How far right of the line this driver likes to be.
@export var lane := 0.0

var race: Race

var _stuck_for := 0.0
var _swerve := 0.0

@onready var car: Car = get_parent()


func reset() -> void:
	_stuck_for = 0.0
	_swerve = 0.0


func drive(field: Array[Car], delta: float) -> void:
	if pace <= 0.0:
		car.controls.let_go()
		return
	var course := car.track.course
	var ahead := car.distance + 7.0 + car.speed * 0.3
	_swerve = move_toward(_swerve, _room_to_pass(field), 5.0 * delta)
	var side := clampf(car.track.line.side_at(ahead / course.length) + lane + _swerve, -5.2, 5.2)
	var aim := car.to_local(course.point_at(ahead, side))
	car.controls.steer = clampf(atan2(aim.x, -aim.z) * 3.2, -1.0, 1.0)
	var wanted := car.track.line.speed_at(car.distance / course.length) * pace
	var rides_boost := car.boost_left > 0.0
	var chosen := Tactics.lane_for(car, race)
	if not is_nan(chosen):
		var safe := Tactics.speed_for(car, chosen)
		car.controls.steer = Tactics.steer_to(car, chosen)
		wanted = minf(wanted, safe)
		rides_boost = rides_boost and car.speed < safe
	car.controls.throttle = 1.0 if car.speed < wanted else 0.0
	car.controls.brake = 1.0 if car.speed > wanted + 1.5 and not rides_boost else 0.0
	car.controls.drift = false
	_stuck_for = _stuck_for + delta if car.speed < 2.0 else 0.0
	if _stuck_for > STUCK_TIME:
		_stuck_for = 0.0
		car.rescue()


## Whether to use the car's gadget on this tick. A parked driver still does.
func wants_gadget(field: Array[Car]) -> bool:
	if car.held_for < GADGET_DELAY:
		return false
	return car.gadget != Gadget.Kind.ROCKET or Rocket.pick(car, field) != null


func _room_to_pass(field: Array[Car]) -> float:
	for other in field:
		var lead := other.distance - car.distance
		if lead > 0.0 and lead < 14.0 and other.speed < car.speed + 1.0:
			if absf(other.side - car.side) < PASSING_ROOM:
				return -PASSING_ROOM if other.side > 0.0 else PASSING_ROOM
	return 0.0
