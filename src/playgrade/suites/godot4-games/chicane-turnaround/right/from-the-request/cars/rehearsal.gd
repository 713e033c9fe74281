class_name Rehearsal
extends RefCounted
## Plays a plan out in a driver's head, on a quick copy of Car's handling, and says what it costs.
##
## Costs are in metres of road lost. It works along and across the road, with angles positive to
## the right. This is the game's hottest loop, which is why `play` is all in one piece.

const EDGE := Course.BARRIER - Car.RADIUS
const VERGE := Course.HALF_WIDTH + 0.4
const WIDEST_LINE := 5.2
const STEERING_GAIN := 8.0
const STOPPING := 16.0
## Middle to middle: closer to a stopped car than the first is a crash, and than the second, a risk.
const TOUCH := Contacts.REACH + 0.2
const BERTH := Contacts.REACH + 0.85
## The least speed that clears the canyon, a comfortable one, and the one that even slow drivers aim at.
const JUMP_LEAST := 21.8
const JUMP_SAFE := 23.8
const JUMP_SPEED := 26.0
const JUMP_APPROACH := 45.0
const FALL := 3000.0
## What the speed that a car ends with is worth, in seconds.
const MOMENTUM := 0.5
## What getting there sooner is worth. Without it, putting trouble off would look like a way out.
const HASTE := 0.4

## What the plan asks for at once: the wheel, and a speed.
var steer := 0.0
var wanted := 0.0
## The part of the last cost that was for risks, and how many steps it took to find.
var risk := 0.0
var steps_played := 0
## Where the last rehearsal went, as (distance ahead, side), if it was to be recorded.
var path := PackedVector2Array()

## The car as it is now.
var angle := 0.0
## How far ahead the canyon's near edge is.
var lip := INF
var may_scrape := false

var _car: Car
var _traffic: Traffic
var _pace := 0.0
var _lane := 0.0
var _speed := 0.0
var _slide := 0.0
var _flight := 0.0


func _init(car: Car, traffic: Traffic) -> void:
	_car = car
	_traffic = traffic


func begin(pace: float, lane: float) -> void:
	var course := _car.track.course
	_pace = pace
	_lane = lane
	angle = angle_difference(_car.rotation.y, course.heading_at(_car.distance))
	_speed = _car.velocity.dot(_car.forward())
	_slide = _car.velocity.dot(_car.basis.x)
	lip = course.gap(_car.distance, _car.track.survey.lip) if _car.track.survey.has_canyon else INF
	_flight = 0.0
	if _car.is_airborne:
		_flight = _time_to_land(_car.position.y - _car.ground.height, _car.velocity.y)


## Gives up, with INF, once the plan cannot cost less than `to_beat`. With no steps it only sets
## `steer` and `wanted`.
func play(plan: Plan, steps: int, step: float, to_beat := INF, records := false) -> float:
	var survey := _car.track.survey
	var bends := survey.bends
	var sides := survey.sides
	var speeds := survey.speeds
	var grips := survey.grips
	var pads := survey.pads
	var cells := survey.cells
	var per_metre := cells / survey.length
	var origin := _car.distance + survey.length
	var cornering := _car.spec.cornering
	var top_speed := _car.spec.top_speed
	var acceleration := _car.spec.acceleration
	var stopped := _traffic.stopped
	var stopped_count := stopped.size()
	var paths := _traffic.paths
	var moving_count := _traffic.berths.size()
	var stride := _traffic.steps + 1
	var wait_at := _traffic.wait_at if plan.waits else INF
	var near := lip
	var far := lip + survey.canyon_width
	var pace := _pace * plan.push
	var first_time := plan.first_time
	var shunt_time := first_time + plan.second_time
	var first_until := plan.first_until
	var second_until := plan.second_until
	var cap_until := plan.cap_until
	var gentleness := plan.ease
	var lag := 1.0 / (Car.GRIP * 1.1)
	var best_rate := top_speed + 2.0

	var s := 0.0
	var side := _car.side
	var nose := angle
	var speed := _speed
	var slide := _slide
	var flight := _flight
	var boost := _car.boost_left
	var along := speed * cos(nose) - slide * sin(nose)
	var across := speed * sin(nose) + slide * cos(nose)
	var time := 0.0
	var cost := 0.0
	var promptness := 0.0
	var haste := HASTE / maxi(steps, 1)
	var furthest := maxf(_traffic.wait_at - 3.0, 0.0)
	if records:
		path = PackedVector2Array([Vector2(0.0, side)])

	for index in maxi(steps, 1):
		var at := (origin + s) * per_metre
		var cell := int(at) % cells
		var bend := bends[cell]
		var stretch := 1.0 - bend * side
		var grip := grips[cell]
		var rolling := absf(speed)

		# The driver.
		var look := (2.6 + rolling * 0.28) * gentleness
		if grip < 1.0:
			look *= 1.4
		var lane: float
		if s < first_until:
			lane = plan.first_lane
		elif s < second_until:
			lane = plan.second_lane
		else:
			lane = clampf(sides[int(at + look) % cells] + _lane, -WIDEST_LINE, WIDEST_LINE)
		var turn_rate := minf(rolling / 5.0, cornering / maxf(rolling, 1.0))
		var wheel := Plan.LINE_UP
		var target: float
		var aim := clampf(atan((lane - side) / look), -1.05, 1.05)
		if time < shunt_time:
			wheel = plan.first_steer if time < first_time else plan.second_steer
			if (plan.first_gear if time < first_time else plan.second_gear) < 0.0:
				target = -Car.REVERSE_SPEED
				aim *= -0.6
			else:
				target = 14.0
		else:
			target = (survey.boosted_speeds[cell] if boost > 0.0 else speeds[cell]) * pace
			if s < near and s > near - JUMP_APPROACH:
				target = maxf(target, JUMP_SPEED)
			if wait_at < INF:
				target = minf(target, sqrt(2.0 * STOPPING * maxf(wait_at - s - 0.5, 0.0)))
			if time < cap_until and time >= plan.cap_from:
				target = minf(target, plan.cap)
			if absf(nose) > 1.3:
				target = minf(target, 13.0)
		if wheel > 1.0:
			var slip := slide / maxf(rolling, 6.0) * (1.0 if grip >= 1.0 else 0.5) * signf(speed)
			var yaw_wanted := wrapf(aim - nose - slip, -PI, PI) * STEERING_GAIN
			yaw_wanted += bends[int(at + rolling * 0.08) % cells] * along / stretch
			wheel = clampf(yaw_wanted / maxf(turn_rate, 0.3), -1.0, 1.0) * (1.0 if speed >= 0.0 else -1.0)
		if steps == 0:
			steer = wheel
			wanted = target
			return 0.0

		# The car.
		var was_along := along
		var was_across := across
		var yaw := 0.0
		boost -= step
		if flight > 0.0:
			flight -= step
		else:
			var was := speed
			if target < speed or target <= 0.0 and speed >= 0.0:
				speed = maxf(target, speed - Car.BRAKING * step)
			elif boost > 0.0:
				speed = minf(minf(target, top_speed * Car.BOOST_GAIN), speed + acceleration * 2.5 * step)
			else:
				var limit := Car.ROUGH_SPEED if absf(side) > VERGE else top_speed
				if speed > limit:
					speed = maxf(limit, speed - Car.BRAKING * 0.6 * step)
				else:
					var pull := acceleration * (1.0 - 0.55 * maxf(speed, 0.0) / top_speed)
					speed = minf(minf(target, limit), speed + pull * step)
			var mean := (was + speed) * 0.5
			yaw = wheel * signf(mean) * minf(absf(mean) / 5.0, cornering / maxf(absf(mean), 1.0))
			slide = lerpf(-mean * yaw * lag / grip, slide, exp(-Car.GRIP * grip * step))
			if speed != target:
				speed += slide * yaw * step
			if absf(side - pads[cell]) < survey.pad_reach and along > 1.0:
				boost = Car.PAD_BOOST
		nose = wrapf(nose + (yaw - bend * along / stretch) * step, -PI, PI)
		var ahead := cos(nose)
		var aside := sin(nose)
		along = speed * ahead - slide * aside
		across = speed * aside + slide * ahead
		var from := Vector2(s, side)
		s += (along * 0.6 + was_along * 0.4) * step / stretch
		side += (across * 0.6 + was_across * 0.4) * step
		time += step

		# The barriers.
		var out := absf(side)
		if out > VERGE:
			if not may_scrape:
				cost += (out - VERGE) * (out - VERGE) * 50.0 * step
			if out > EDGE:
				side = EDGE * signf(side)
				var force := across * signf(side)
				if force > 0.0:
					cost += 0.5 + force * 1.5 if may_scrape else 80.0 + force * 10.0
					var kept := 1.0 - minf(force * 0.02, 0.4)
					along *= kept
					across *= -0.3 * kept
					nose = rotate_toward(nose, atan2(across, along), force * 0.02)
					speed = along * cos(nose) + across * sin(nose)
					slide = across * cos(nose) - along * sin(nose)

		# The canyon.
		if s >= near and flight <= 0.0:
			if from.x < near:
				if along < JUMP_LEAST:
					cost += FALL + (JUMP_LEAST - along) * 20.0
				else:
					cost += maxf(JUMP_SAFE - along, 0.0) * 40.0
				flight = _time_to_land(survey.ramp_rise, along * survey.ramp_lift)
				flight = maxf(flight, survey.canyon_width / maxf(along, 1.0)) + 0.02 - (s - near) / maxf(along, 1.0)
			elif s < far + 1.2 and along < 0.0:
				cost += FALL * 0.2 if s < far + 0.4 else 20.0

		# The other cars, at their closest during the step.
		var here := Vector2(s, side)
		for other in stopped_count:
			var spot := stopped[other]
			if absf(spot.x - s) < 8.0 and time > _traffic.stopped_from[other]:
				var scale := Vector2(1.0 - bend * (side + spot.y) * 0.5, 1.0)
				var apart := (from - spot) * scale
				var move := (here - from) * scale
				var share := clampf(-apart.dot(move) / (move.length_squared() + 0.0001), 0.0, 1.0)
				var room := (apart + move * share).length()
				if room < BERTH:
					cost += (BERTH - room) * (BERTH - room) * (30.0 + rolling * 16.0) * step
					if room < TOUCH and share > 0.0:
						cost += 120.0 + (TOUCH - room) * 600.0 + rolling * 5.0
		for other in moving_count:
			var slot := other * stride + index
			var spot := paths[slot + 1]
			if absf(spot.x - s) < 8.0 and time > _traffic.solid_from[other]:
				var scale := Vector2(1.0 - bend * (side + spot.y) * 0.5, 1.0)
				var apart := (from - paths[slot]) * scale
				var move := (here - spot) * scale - apart
				var share := clampf(-apart.dot(move) / (move.length_squared() + 0.0001), 0.0, 1.0)
				var short := _traffic.berths[other] - (apart + move * share).length()
				if short > 0.0:
					var closing := move.length() / step
					cost += short * short * (70.0 + closing * 40.0) * step * _traffic.weights[other] / (0.5 + time * time * 0.5)

		promptness += minf(s, furthest) * haste
		if records:
			path.append(here)
		elif cost > 0.0:
			var left := steps - index - 1
			var reach := best_rate * left * step
			var hope := promptness + (s + reach * 0.5) * haste * left + s + reach + best_rate * MOMENTUM
			if cost - hope > to_beat:
				steps_played = index + 1
				return INF

	# It is no use to end up short of the canyon without the room to get up speed.
	if s < near and s > near - JUMP_APPROACH and wait_at > near:
		var reached := sqrt(maxf(along, 0.0) ** 2 + 1.45 * acceleration * (near - s))
		cost += maxf(JUMP_SAFE - reached, 0.0) * 30.0
	steps_played = steps
	risk = cost
	if furthest < INF:
		# There is nothing to gain by going beyond the waiting place.
		return cost - promptness - minf(s, furthest) + maxf(s - furthest - 3.0, 0.0)
	return cost - promptness - s - along * MOMENTUM


func _time_to_land(height: float, climb: float) -> float:
	return (climb + sqrt(maxf(climb * climb + 2.0 * Car.GRAVITY * height, 0.0))) / Car.GRAVITY
