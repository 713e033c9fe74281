class_name LanePlanner
extends RefCounted
## Decides when a rival should leave the racing line, for oil or a crate, and which lane to take.
##
## Two slicks always leave a straight lane at least 1.6 m wide, so there is no need to weave. Every
## lane is scored on where the car would be as it reached each thing ahead, and the cheapest wins.

const OIL_SIGHT := 95.0
const CRATE_SIGHT := 58.0
const TRAFFIC_SIGHT := 45.0
## The lane is held until the oil is this far behind.
const RUN_OUT := 13.0
## Oil this far beyond a row of crates can be dealt with afterwards.
const FOLLOW_ON := 48.0
## Roughly how far a car flies from the ramp.
const FLIGHT := 24.0
const TICKS_A_PLAN := 5
const LANE_STEP := 0.2
const LANES_A_SIDE := 34
## The room that a driver likes to have, from oil and from the edge of the kerb.
const COMFORT := 1.2
## Sideways accelerations that can be counted on: to start a move, and to end one.
const SWERVE := 11.0
const STRAIGHTEN := 20.0

const HIT_COST := 700.0
const SQUEEZE_COST := 120.0
const CRASH_COST := 70.0
const CROWDING_COST := 9.0
const WANTED_CRATE := 45.0
const OTHER_CRATE := 20.0
const KEPT: Array[StringName] = [&"is_active", &"lane", &"is_pressed", &"_wait"]

## While this is false, the racing line will do.
var is_active := false
var lane := 0.0
## The lane is hard to reach in time, so it would help to slow down.
var is_pressed := false

var _wait := 0
var _car: Car
## How fast the car is moving to its right. Like the lists, it is worked out afresh for each plan.
var _drift := 0.0
var _oil: Array[Mark] = []
var _crates: Array[Mark] = []
var _traffic: Array[Mark] = []


## Something ahead to miss or to meet.
class Mark:
	var gap: float
	var side: float
	var weight: float
	## The sides that the car can get to by then, and by the time it has gone past.
	var reach: Vector2
	var reach_after: Vector2
	## The same two, if it brakes.
	var slow_reach: Vector2
	var slow_reach_after: Vector2
	## Lanes outside these two are sure to pass it with room to spare.
	var clear := Vector2(-INF, INF)


func _init(car: Car) -> void:
	_car = car


func reset() -> void:
	is_active = false
	is_pressed = false
	_wait = 0


## `offset` is how far right of the racing line the driver likes to be.
func tick(race: Race, offset: float) -> void:
	if not race.gadgets.is_on or _car.timing.has_finished:
		reset()
		return
	_wait -= 1
	if _wait > 0 or _car.is_airborne:
		return
	_wait = TICKS_A_PLAN
	var track := _car.track
	_drift = _car.velocity.dot(track.course.right_at(_car.distance))
	_look_for_crates(race)
	_look_for_oil(race.gadgets)
	if _oil.is_empty() and _crates.is_empty() and not (is_active and _should_hold(race.gadgets)):
		is_active = false
		return
	_look_for_traffic(race.field)
	if not is_active:
		lane = _car.side
	is_active = true
	var ahead := _car.distance + (_oil[0].gap if _oil else 10.0)
	_choose(track.line.side_at(ahead / track.course.length) + offset)


func _choose(line: float) -> void:
	var best := lane
	var least := INF
	for index in range(-LANES_A_SIDE, LANES_A_SIDE + 1):
		var option := index * LANE_STEP
		var cost := 0.7 * absf(option - line) + 0.7 * absf(option - _car.side) + absf(option - lane) * 0.4
		cost += _cost_of_room(Course.KERB_EDGE - absf(option)) + _cost_of_marks(option)
		if cost < least:
			least = cost
			best = option
	lane = best
	is_pressed = false
	for slick in _oil:
		if _room(slick, lane, false) < minf(COMFORT, absf(lane - slick.side) - Slick.RADIUS) - 0.3:
			is_pressed = is_pressed or slick.weight > 0.3
	for crate in _crates:
		if _prize(crate, lane) > 0.0 and _chance(crate, lane, crate.reach) < 1.0:
			is_pressed = true


func _cost_of_marks(option: float) -> float:
	var cost := 0.0
	for slick in _oil:
		if option < slick.clear.x or option > slick.clear.y:
			continue
		var at_speed := _cost_of_room(_room(slick, option, false))
		var on_brakes := minf(_cost_of_room(_room(slick, option, true)), at_speed)
		# If every lane looks too far off, it is still best to head for a clear one.
		var in_lane := _cost_of_room(absf(option - slick.side) - Slick.RADIUS)
		cost += slick.weight * (0.2 * at_speed + 0.7 * on_brakes + 0.2 * in_lane)
	for other in _traffic:
		var away := absf(clampf(option, other.reach.x, other.reach.y) - other.side)
		cost += other.weight * clampf(Driver.PASSING_ROOM - away, 0.0, 1.0)
	var prize := 0.0
	for crate in _crates:
		prize = maxf(prize, _prize(crate, option))
	return cost - prize


func _prize(crate: Mark, option: float) -> float:
	var off_centre := absf(option - crate.side)
	if off_centre > Crate.REACH:
		return 0.0
	var at_speed := _chance(crate, option, crate.reach)
	var on_brakes := _chance(crate, option, crate.slow_reach)
	# With time in hand, a little off centre will do, and is nearer the next crate if this one goes.
	var slack := 0.8 if at_speed >= 1.0 else 0.0
	return maxf(at_speed, on_brakes * 0.9) * (crate.weight - 4.0 * maxf(off_centre - slack, 0.0))


func _chance(crate: Mark, option: float, reach: Vector2) -> float:
	var miss := absf(clampf(option, reach.x, reach.y) - crate.side)
	return clampf((Crate.REACH - miss) / 0.5, 0.0, 1.0)


func _cost_of_room(room: float) -> float:
	if room < 0.0:
		return HIT_COST - room * SQUEEZE_COST
	var lack := maxf(COMFORT - room, 0.0)
	return SQUEEZE_COST * lack * lack


## By how much a car heading for that lane would miss the slick.
func _room(slick: Mark, option: float, is_braking: bool) -> float:
	var reach := slick.slow_reach if is_braking else slick.reach
	var reach_after := slick.slow_reach_after if is_braking else slick.reach_after
	var before := clampf(option, reach.x, reach.y)
	var after := clampf(option, reach_after.x, reach_after.y)
	var nearest := clampf(slick.side, minf(before, after), maxf(before, after))
	return absf(nearest - slick.side) - Slick.RADIUS


func _look_for_crates(race: Race) -> void:
	_crates.clear()
	if not _car.can_take_crate():
		return
	var place := race.place_of(_car)
	var wanted := Gadget.Kind.ROCKET
	if place <= 3:
		wanted = Gadget.Kind.OIL if place == 1 else Gadget.Kind.SHIELD
	for crate in race.gadgets.crates:
		var gap := _car.track.course.gap(_car.distance, crate.distance)
		if gap > -1.0 and gap < CRATE_SIGHT and crate.gone_left <= _soonest(gap):
			var mark := _mark(gap, crate.side, WANTED_CRATE if crate.kind == wanted else OTHER_CRATE)
			mark.slow_reach = _reach(gap, true)
			_crates.append(mark)


func _look_for_oil(gadgets: GadgetField) -> void:
	_oil.clear()
	for slick in gadgets.slicks:
		var gap := _car.track.course.gap(_car.distance, slick.distance)
		var is_own := slick.user == _car and slick.age < Slick.SPARE_TIME
		if gap > -4.0 and gap < OIL_SIGHT and not is_own:
			var mark := _mark(gap - 1.5, slick.side, 1.0)
			mark.reach_after = _reach(gap + 2.5)
			mark.slow_reach = _reach(gap - 1.5, true)
			mark.slow_reach_after = _reach(gap + 2.5, true)
			var berth := Slick.RADIUS + COMFORT
			if maxf(mark.reach.x, mark.reach_after.x) < slick.side - berth:
				mark.clear.x = slick.side - berth
			if minf(mark.reach.y, mark.reach_after.y) > slick.side + berth:
				mark.clear.y = slick.side + berth
			_oil.append(mark)
	if _oil.is_empty():
		return
	_oil.sort_custom(func(a: Mark, b: Mark) -> bool: return a.gap < b.gap)
	var first := _steering_room(_oil[0].gap)
	var urgency := clampf((FOLLOW_ON - first + _crates[0].gap) / 10.0, 0.0, 1.0) if _crates else 1.0
	for slick in _oil:
		# Best is one lane for them all. Failing that, the nearest matters most.
		slick.weight = urgency / (1.0 + (_steering_room(slick.gap) - first) / 12.0)


func _look_for_traffic(field: Array[Car]) -> void:
	_traffic.clear()
	for other in field:
		var gap := _car.track.course.gap(_car.distance, other.distance)
		if other == _car or gap < -Contacts.REACH or gap > TRAFFIC_SIGHT:
			continue
		var closing := _car.speed - other.speed
		if closing > 5.0 and gap < closing * 1.3:
			_traffic.append(_mark(gap * _car.speed / closing - Contacts.REACH, other.side, CRASH_COST))
		elif closing > -1.0 and gap < 10.0:
			_traffic.append(_mark(_car.speed, other.side, CROWDING_COST))


## Oil that has only just been passed, or a jump that is under way, is no time to go back to the line.
func _should_hold(gadgets: GadgetField) -> bool:
	var track := _car.track
	for slick in gadgets.slicks:
		if absf(track.course.gap(slick.distance, _car.distance)) < RUN_OUT:
			return true
	return track.to_jump(_car.distance) < 35.0


func _mark(gap: float, side: float, weight: float) -> Mark:
	var mark := Mark.new()
	mark.gap = gap
	mark.side = side
	mark.weight = weight
	mark.reach = _reach(gap)
	return mark


## The least and the greatest side that the car can get to within that many metres.
func _reach(gap: float, is_braking := false) -> Vector2:
	var room := maxf(_steering_room(gap), 0.0)
	var time := maxf(_soonest(room) - 0.05, 0.0)
	var coast := _car.side + _drift * time
	if is_braking:
		var slowest := LaneKeeper.slowest(_car)
		var braked := sqrt(maxf(_car.speed * _car.speed - Car.BRAKING * room, slowest * slowest))
		time = maxf(time, room * 2.0 / (_car.speed + braked) - 0.05) if _car.speed > slowest else time
	var left := 0.5 * time * time * (STRAIGHTEN if _drift > 1.0 else SWERVE)
	var right := 0.5 * time * time * (STRAIGHTEN if _drift < -1.0 else SWERVE)
	var most := room * 0.45
	return Vector2(
		clampf(coast - left, _car.side - most, _car.side + most),
		clampf(coast + right, _car.side - most, _car.side + most)
	)


## That many metres, less any of them that will be spent in the air.
func _steering_room(gap: float) -> float:
	return gap - clampf(gap - _car.track.to_jump(_car.distance), 0.0, FLIGHT)


## The seconds that it would take to go that far, if the car got up to the driver's pace at once.
func _soonest(gap: float) -> float:
	var track := _car.track
	var cruise := track.line.speed_at((_car.distance + gap) / track.course.length) * _car.driver.pace
	var flat_out := sqrt(_car.speed * _car.speed + _car.spec.acceleration * maxf(gap, 0.0))
	var top := maxf(_car.speed, minf(cruise, flat_out))
	return maxf(gap, 0.0) / maxf((_car.speed + top * 2.0) / 3.0, 1.0)
