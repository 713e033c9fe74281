class_name Driver
extends Node
## Follows the track's racing line, and drives its way round whatever is on it. Rivals use this as
## it is, and so does the player's car once it has taken the flag.
##
## Several times a second the driver rehearses the racing line. If that would end badly it rehearses
## other plans too, and keeps the cheapest. It touches nothing but the wheel and the pedals.

## Seconds between thoughts, and how many steps of rehearsal each may take.
const CALM_THOUGHT := 0.11
const URGENT_THOUGHT := 0.06
const CALM_EFFORT := 160
const BUSY_EFFORT := 400
const URGENT_EFFORT := 900
const FIRST_EFFORT := 2500
## A plan with less risk than the first is safe; with more than the second, it needs replacing soon.
const SAFE := 0.5
const DANGEROUS := 30.0
## How much better a new plan has to be.
const LOYALTY := 0.3
## The last resort, for a car that has got nowhere for this long with no stopped car to wait for.
const STUCK_TIME := 15.0

## The share of the racing line's speed that this driver dares. At 0 the car stays parked.
@export var pace := 0.9
## How far right of the line this driver likes to be.
@export var lane := 0.0

var _plan := Plan.new()
var _think_in := 0.0
var _was_urgent := false
var _last_distance := NAN
var _stuck_for := 0.0
var _headway := 0.0
## Where the plan leads, for the other drivers to allow for.
var _forecast := PackedVector2Array()
var _forecast_step := 0.0
var _forecast_age := 0.0

@onready var car: Car = get_parent()
@onready var _traffic := Traffic.new()
@onready var _rehearsal := Rehearsal.new(car, _traffic)
@onready var _ideas := Ideas.new(car, _traffic)


func reset() -> void:
	_plan = Plan.new()
	_think_in = 0.0
	_was_urgent = false
	_last_distance = NAN
	_stuck_for = 0.0
	_headway = 0.0
	_forecast = PackedVector2Array()
	_ideas.forget()


func drive(field: Array[Car], delta: float) -> void:
	if pace <= 0.0:
		car.controls.let_go()
		if has_forecast():
			reset()
		return
	var moved := 0.0 if is_nan(_last_distance) else car.track.course.gap(_last_distance, car.distance)
	_last_distance = car.distance
	_plan.advance(delta, moved)
	_traffic.wait_at -= moved
	_rehearsal.begin(pace, lane)
	_think_in -= delta
	if _think_in <= 0.0:
		_think(field, delta)
	_rehearsal.play(_plan, 0, delta)
	_work_controls(delta)
	_forecast_age += delta
	_watch_headway(moved, delta)


## Whether this class's own driving is moving the car, so that it will make room for others.
func is_at_the_wheel() -> bool:
	return pace > 0.0


func has_forecast() -> bool:
	return not _forecast.is_empty()


## Where the car means to be in that many seconds, as (distance on from some earlier place, side).
func forecast_at(seconds: float) -> Vector2:
	var at := (seconds + _forecast_age) / _forecast_step
	var index := clampi(int(at), 0, _forecast.size() - 2)
	var from := _forecast[index]
	var to := _forecast[index + 1]
	return Vector2(lerpf(from.x, to.x, at - index), lerpf(from.y, to.y, minf(at - index, 1.0)))


## Makes the driver look again at once, because a car has appeared from nowhere.
func startle() -> void:
	_think_in = 0.0


func _think(field: Array[Car], delta: float) -> void:
	var is_crooked := absf(_rehearsal.angle) > (0.6 if car.speed < 16.0 else 1.3)
	var is_slow := car.speed < 10.0 or (is_crooked and car.speed < 16.0) or _plan.is_shunting()
	var is_near_canyon := _rehearsal.lip > 0.0 and _rehearsal.lip < 95.0
	var needs_run_up := is_near_canyon and _rehearsal.lip < 45.0 and (is_slow or car.speed < 17.0)
	# Getting out of trouble takes longer to pay off, so the driver looks further ahead.
	var steps := 40
	var step := 0.06
	if needs_run_up:
		steps = 85
		step = 0.09
	elif is_slow:
		steps = 56
		step = 0.075
	elif is_near_canyon:
		steps = 58
	elif not has_forecast() or _has_stopped_car_within(110.0):
		steps = 56
	_traffic.look(car, field, steps, step, delta)
	_rehearsal.may_scrape = is_slow and (is_crooked or absf(car.side) > Rehearsal.VERGE or _plan.is_shunting())
	if _traffic.wait_at < INF and not is_crooked:
		_rehearsal.may_scrape = false

	var line := Plan.new()
	var line_cost := _rehearsal.play(line, steps, step, INF, true)
	# Each driver has its own rhythm, so that they do not all think on the same tick.
	_think_in = CALM_THOUGHT + car.get_index() % 3 * delta
	if _rehearsal.risk < SAFE and not is_crooked and not _plan.is_shunting() and not _is_mid_swerve():
		_plan = line
		_was_urgent = false
	else:
		_ideas.may_shunt = is_slow or is_crooked or needs_run_up
		_ideas.may_back_up = needs_run_up
		_ideas.may_push = _has_stopped_car_within(90.0)
		_improve_plan(line, line_cost, steps, step, is_slow or is_crooked)
	_forecast = _rehearsal.path
	_forecast_step = step
	_forecast_age = 0.0


func _improve_plan(line: Plan, line_cost: float, steps: int, step: float, is_in_trouble: bool) -> void:
	var risk := _rehearsal.risk
	var path := _rehearsal.path
	if not _ideas.may_push:
		_plan.push = 1.0
	var least := _rehearsal.play(_plan, steps, step, INF, true) + _bias(_plan)
	if line_cost < least:
		_plan = line
		least = line_cost
		_rehearsal.path = path
	else:
		risk = _rehearsal.risk
	var effort := BUSY_EFFORT if is_in_trouble or _ideas.may_push else CALM_EFFORT
	var urgent_effort := URGENT_EFFORT
	if not has_forecast() and (risk > DANGEROUS or is_in_trouble):
		effort = FIRST_EFFORT
	elif _ideas.may_push and not _was_urgent:
		urgent_effort = FIRST_EFFORT
	var is_urgent := risk > DANGEROUS or _gives_up(_plan)
	if is_urgent:
		effort = maxi(effort, URGENT_EFFORT)
	_ideas.begin()
	var kept := _plan
	var tries := 0
	var spent := 0
	while spent < effort or (is_urgent and spent < urgent_effort):
		tries += 1
		var is_fresh := tries % 3 != 0 if is_urgent else tries % 3 == 0
		var idea := _ideas.fresh() if is_fresh else _ideas.tweak(_plan)
		var bias := _bias(idea)
		var cost := _rehearsal.play(idea, steps, step, least - bias) + bias
		spent += _rehearsal.steps_played + 4
		if cost < least - LOYALTY:
			least = cost
			risk = _rehearsal.risk
			_plan = idea
			is_urgent = risk > DANGEROUS or _gives_up(_plan)
	if _plan != kept:
		_rehearsal.play(_plan, steps, step, INF, true)
	_was_urgent = is_urgent
	if is_urgent:
		_think_in = URGENT_THOUGHT


## Whether a plan is safe only because it pulls up short of cars that there is a way past.
func _gives_up(plan: Plan) -> bool:
	if not _ideas.may_push or _traffic.wait_at < INF or car.speed < 12.0:
		return false
	return plan.is_shunting() or (plan.cap_until > 0.0 and plan.cap < 12.0)


## What a plan costs for being out of the ordinary.
func _bias(plan: Plan) -> float:
	return (0.0 if plan.waits else 200.0) + (1.0 if plan.is_shunting() else 0.0)


## The line may be clear again before it is the quickest way on.
func _is_mid_swerve() -> bool:
	if _traffic.wait_at < INF:
		return false
	return maxf(_plan.first_until, _plan.second_until) > -10.0 and _has_stopped_car_within(40.0)


func _has_stopped_car_within(metres: float) -> bool:
	for spot in _traffic.stopped:
		if spot.x > -10.0 and spot.x < metres:
			return true
	return false


func _work_controls(delta: float) -> void:
	var controls := car.controls
	var short := _rehearsal.wanted - car.speed
	controls.steer = _rehearsal.steer
	controls.drift = false
	controls.throttle = clampf(short / (car.spec.acceleration * 0.5 * delta), 0.0, 1.0)
	controls.brake = clampf(-short / (Car.BRAKING * delta), 0.0, 1.0)
	if _rehearsal.wanted < 0.0:
		controls.brake = 1.0
	elif _rehearsal.wanted == 0.0 and absf(car.speed) < 0.3:
		controls.throttle = 0.0
		controls.steer = 0.0
	# Only the brake holds a boost back.
	if car.boost_left > 0.0 and short < 0.1:
		controls.brake = maxf(controls.brake, 0.01)


func _watch_headway(moved: float, delta: float) -> void:
	_headway += moved
	_stuck_for += delta
	if _headway > 5.0 or _has_stopped_car_within(Traffic.SIGHT):
		_headway = 0.0
		_stuck_for = 0.0
	elif _stuck_for > STUCK_TIME:
		car.rescue()
