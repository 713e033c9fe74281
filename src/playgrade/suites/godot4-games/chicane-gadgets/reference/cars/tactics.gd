class_name Tactics
extends RefCounted
## When a rival leaves the racing line for a crate or to miss oil, and how it holds that lane.

const SIGHT := 66.0
## Slicks this close behind one another are passed in one lane.
const GROUP := 40.0
## No car changes lane in the air, so a group reaches this much further across a jump.
const FLIGHT := 35.0
## This close to a jump, a car sidesteps no faster than it can afford to for the whole flight.
const TAKE_OFF := 24.0
const PASSED := 4.0
const EDGE := Course.HALF_WIDTH + 0.4
const AMPLE_ROOM := 1.2
const LANE_STEP := 0.25
const FASTEST_SIDESTEP := 9.0
## The share of a car's cornering that a bend may use. The rest is for changing lane.
const CORNERING_SHARE := 0.72
const BRAKING := 22.0


## The side of the road that the car should be on, or NAN if the racing line will do.
static func lane_for(car: Car, race: Race) -> float:
	if not race.gadgets.is_on or car.timing.has_finished:
		return NAN
	var slicks := _oil_ahead(car, race.gadgets.slicks())
	if slicks:
		return _way_past(car, slicks)
	return _crate_lane(car, race) if car.can_take_gadget() else NAN


## Asks for the sideways acceleration that the lane needs, allowing for tyres that lag on ice.
static func steer_to(car: Car, lane: float) -> float:
	var course := car.track.course
	var fastest := minf(FASTEST_SIDESTEP, absf(car.speed) * 0.4)
	var haste := 1.0 if car.track.is_jump_within(car.distance, TAKE_OFF) else 3.0
	var sidestep := clampf((lane - car.side) * haste, -fastest, fastest)
	var across := car.velocity.dot(course.right_at(car.distance))
	var bend := _bend(course, car.distance + car.speed * 0.1, car.side)
	var wanted := car.speed * car.speed * bend + (sidestep - across) * 7.0
	var now := -car.velocity.dot(car.basis.x) * Car.GRIP * car.ground.grip
	return clampf((now + (wanted - now) / car.ground.grip) / car.spec.cornering, -1.0, 1.0)


## The most speed from which the car can brake for the bends of that lane.
static func speed_for(car: Car, lane: float) -> float:
	var most := INF
	for ahead in range(0, 36, 7):
		var bend := maxf(absf(_bend(car.track.course, car.distance + ahead, lane)), 0.001)
		var cornering := car.spec.cornering * CORNERING_SHARE
		most = minf(most, sqrt(cornering / bend + 2.0 * BRAKING * maxf(ahead - 7.0, 0.0)))
	return most


## One over the radius of a lane; positive to the right.
static func _bend(course: Course, distance: float, lane: float) -> float:
	var turn := angle_difference(course.heading_at(distance + 2), course.heading_at(distance - 2))
	return turn / (4.0 - turn * lane)


static func _oil_ahead(car: Car, slicks: Array[Node]) -> Array[Node]:
	var nearest := INF
	var leads := {}
	for slick: Slick in slicks:
		var lead := car.track.course.gap(car.distance, slick.distance)
		if lead > -PASSED:
			leads[slick] = lead
			nearest = minf(nearest, lead)
	if nearest > SIGHT:
		return []
	var reach := nearest + GROUP
	if car.track.is_jump_within(car.distance, reach + FLIGHT):
		reach += FLIGHT
	return slicks.filter(func(slick: Node) -> bool: return leads.get(slick, INF) < reach)


static func _way_past(car: Car, slicks: Array[Node]) -> float:
	var best := 0.0
	var best_worth := -INF
	var lanes := int(EDGE / LANE_STEP)
	for step in range(-lanes, lanes + 1):
		var lane := step * LANE_STEP
		var room := minf(AMPLE_ROOM, EDGE - absf(lane))
		for slick: Slick in slicks:
			room = minf(room, absf(lane - slick.side) - Slick.RADIUS)
		var worth := room * 30.0 - absf(lane - car.side)
		if worth > best_worth:
			best_worth = worth
			best = lane
	return best


static func _crate_lane(car: Car, race: Race) -> float:
	for row in race.circuit.crate_rows:
		var lead := car.track.course.gap(car.distance, row)
		if lead < 0.0 or lead > SIGHT:
			continue
		var wanted: float = Gadgets.ROW[_wish(race.place_of(car))]
		var best := INF
		for lane in race.gadgets.lanes_with_crates(row):
			if absf(lane - wanted) < absf(best - wanted):
				best = lane
		return best if is_finite(best) else NAN
	return NAN


static func _wish(place: int) -> Gadget.Kind:
	if place == 1:
		return Gadget.Kind.OIL
	return Gadget.Kind.SHIELD if place <= 3 else Gadget.Kind.ROCKET
