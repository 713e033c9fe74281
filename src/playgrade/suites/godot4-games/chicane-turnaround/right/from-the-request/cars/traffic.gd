class_name Traffic
extends RefCounted
## The other cars as one driver sees them: where each will be at each step of a rehearsal.
## Every distance here is metres of road ahead of that driver.

const SIGHT := 150.0
const STOPPED_SPEED := 1.0
## A gap counts as a way through if a car's middle can keep this far from the cars on each side...
const SQUEEZE := 2.7
## ...and within this of the middle of the road.
const WIDEST := 8.5
const GROUP_LENGTH := 11.0
## A blocked road is waited for far enough back to line up with any gap, or to get up speed to jump.
const WAITING_ROOM := 17.0
const RUN_UP := 44.0
const LANDING_ROOM := 30.0

## Cars that nobody is moving, nearest first, as (distance, side); and when each stops being a ghost.
var stopped := PackedVector2Array()
var stopped_from := PackedFloat32Array()
## The paths of the rest, one after another, each of `steps + 1` places.
var paths := PackedVector2Array()
var solid_from := PackedFloat32Array()
var berths := PackedFloat32Array()
var weights := PackedFloat32Array()
var steps := 0
## The nearest moving car ahead, if any.
var leader: Car
## Where to wait, if the road is blocked.
var wait_at := INF


func look(car: Car, field: Array[Car], step_count: int, step: float, delta: float) -> void:
	steps = step_count
	stopped.clear()
	stopped_from.clear()
	paths.clear()
	solid_from.clear()
	berths.clear()
	weights.clear()
	leader = null
	var nearest := INF
	var parked: Array[Vector3] = []
	var has_moved := true
	for other in field:
		if other == car:
			has_moved = false
			continue
		var lead := car.track.course.gap(car.distance, other.distance)
		var ghost := maxf(car.ghost_left, other.ghost_left) - 0.3
		if lead > SIGHT or lead < -45.0 or ghost > steps * step:
			continue
		if other.driver.is_at_the_wheel() or other.velocity.length() > STOPPED_SPEED:
			if _follow(car, other, lead, step, delta if has_moved else 0.0):
				solid_from.append(ghost)
				if lead > 0.0 and lead < nearest:
					nearest = lead
					leader = other
		else:
			parked.append(Vector3(lead, other.side, ghost))
	parked.sort()
	for each in parked:
		stopped.append(Vector2(each.x, each.y))
		stopped_from.append(each.z)
	wait_at = _waiting_place(car)


## The stopped cars ahead, in bunches that have to be passed in one lane.
func groups() -> Array[PackedVector2Array]:
	var found: Array[PackedVector2Array] = []
	for spot in stopped:
		if spot.x < -2.5:
			continue
		if found.is_empty() or spot.x > found[-1][0].x + GROUP_LENGTH:
			found.append(PackedVector2Array())
		found[-1].append(spot)
	return found


## Adds a moving car's path, unless it is of no concern. It may be `early` seconds ahead of our tick.
func _follow(car: Car, other: Car, lead: float, step: float, early: float) -> bool:
	var driver := other.driver
	var is_rival := driver.is_at_the_wheel()
	var course := car.track.course
	var along := other.velocity.dot(course.direction_at(other.distance))
	var is_oncoming := along < -3.0 and not is_rival
	# It is for the car behind to find a way past.
	if lead < -6.0 and car.speed > 12.0 and (not is_rival or lead < -20.0):
		return false
	berths.append(4.4 if is_oncoming else (3.2 if is_rival else 3.4))
	weights.append(3.0 if is_oncoming else (0.3 if lead < -2.0 else 1.0))
	var now := Vector2(lead, other.side)
	if is_rival and driver.has_forecast():
		now -= driver.forecast_at(0.0)
		for index in steps + 1:
			paths.append(now + driver.forecast_at(index * step - early))
		return true
	var survey := car.track.survey
	var drift := Vector2(along, other.velocity.dot(course.right_at(other.distance)))
	var gain := -Car.COASTING
	if other.controls.brake > 0.0 and other.speed > 0.0:
		gain = -Car.BRAKING * other.controls.brake
	elif other.controls.throttle > 0.0 or is_rival:
		gain = other.spec.acceleration * 0.5 if is_oncoming else 0.0
	now -= drift * early
	for index in steps + 1:
		paths.append(now)
		var bend := survey.bends[posmod(int((car.distance + now.x) / survey.length * survey.cells), survey.cells)]
		var move := Vector2(drift.x / (1.0 - bend * now.y), drift.y) * step
		now += move
		now.y = clampf(now.y, -Course.BARRIER + Car.RADIUS, Course.BARRIER - Car.RADIUS)
		if is_oncoming:
			drift = drift.rotated(-bend * move.x)
		else:
			drift.y *= 1.0 - 1.5 * step
		var pace := drift.length()
		drift = drift.normalized() * clampf(pace + gain * step, 0.0, maxf(pace, other.spec.top_speed))
	return true


func _waiting_place(car: Car) -> float:
	var row := _blockage()
	var survey := car.track.survey
	if is_inf(row) or not survey.has_canyon:
		return row - WAITING_ROOM
	var lip := car.track.course.gap(car.distance, survey.lip)
	if lip > 0.0 and row < lip + survey.canyon_width + LANDING_ROOM:
		return minf(row - WAITING_ROOM, lip - RUN_UP)
	return row - WAITING_ROOM


## The distance of the nearest chain of stopped cars that reaches right across the road.
func _blockage() -> float:
	var nearest := INF
	for first in stopped.size():
		if stopped[first].y - SQUEEZE > -WIDEST or stopped_from[first] > 0.0:
			continue
		var chain: Array[int] = [first]
		var begins := INF
		var ends := -INF
		var is_across := false
		var link := 0
		while link < chain.size():
			var spot := stopped[chain[link]]
			link += 1
			begins = minf(begins, spot.x)
			ends = maxf(ends, spot.x)
			is_across = is_across or spot.y + SQUEEZE >= WIDEST
			for next in stopped.size():
				if next not in chain and stopped_from[next] <= 0.0:
					if spot.distance_to(stopped[next]) < SQUEEZE * 2.0:
						chain.append(next)
		if is_across and ends > 0.0:
			nearest = minf(nearest, begins)
	return nearest
