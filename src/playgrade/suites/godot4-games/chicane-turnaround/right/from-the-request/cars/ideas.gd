class_name Ideas
extends RefCounted
## Makes up plans for a driver to rehearse: fresh ones that suit the traffic, and tweaks to its best.

const WIDEST_LANE := 7.0
const MOST_PUSH := 1.25

## Whether the car is slow or crooked enough for shunting to be worth a thought.
var may_shunt := false
## Whether it is that close to the canyon, too, that it may have to back up for a run.
var may_back_up := false
var may_push := false

var _dice := RandomNumberGenerator.new()
var _car: Car
var _traffic: Traffic
var _groups: Array[PackedVector2Array] = []


func _init(car: Car, traffic: Traffic) -> void:
	_car = car
	_traffic = traffic


func begin() -> void:
	_groups = _traffic.groups()


## The same situation always brings the same ideas.
func forget() -> void:
	_dice.seed = _car.get_index() + 1


func fresh() -> Plan:
	var plan := Plan.new()
	_choose_lanes(plan)
	if may_shunt and _odds(0.75):
		_choose_shunts(plan)
	if _odds(0.15 if plan.is_shunting() else 0.45):
		_choose_cap(plan)
	if may_push and _odds(0.5):
		plan.push = _dice.randf_range(1.0, MOST_PUSH)
	plan.waits = is_inf(_traffic.wait_at) or _car.speed < 15.0 or _odds(0.8)
	return plan


func tweak(best: Plan) -> Plan:
	var plan := best.copy()
	if may_shunt and _odds(0.5):
		if not plan.is_shunting() or _odds(0.25):
			_choose_shunts(plan)
		elif _odds(0.5):
			plan.first_time = maxf(plan.first_time + _dice.randfn(0.0, 0.2), 0.0)
		elif _odds(0.7):
			plan.second_time = maxf(plan.second_time + _dice.randfn(0.0, 0.25), 0.0)
		else:
			plan.first_steer = _any_lock()
		return plan
	match _dice.randi() % 9:
		0:
			_choose_lanes(plan)
		1:
			if plan.first_until <= 0.0 and plan.second_until > 0.0:
				plan.first_lane = plan.second_lane
				plan.first_until = _dice.randf_range(4.0, 25.0)
			plan.first_lane = _nudge_lane(plan.first_lane)
		2:
			plan.second_lane = _nudge_lane(plan.second_lane)
		3:
			plan.first_until += _dice.randfn(0.0, 3.5)
		4:
			plan.second_until += _dice.randfn(0.0, 6.0)
			plan.ease = clampf(plan.ease * _dice.randf_range(0.75, 1.3), 0.6, 1.8)
		5:
			_choose_cap(plan)
		6:
			plan.cap = maxf(plan.cap + _dice.randfn(0.5, 2.5), 0.0)
			plan.cap_from = maxf(plan.cap_from + _dice.randfn(0.0, 0.15), 0.0)
			plan.cap_until = maxf(plan.cap_until + _dice.randfn(0.0, 0.25), 0.0)
		7:
			plan.cap_until *= 0.5 if _odds(0.5) else 0.0
			plan.push = _dice.randf_range(1.0, MOST_PUSH) if may_push else 1.0
		8:
			plan.first_lane = _nudge_lane(plan.first_lane)
			plan.second_lane = _nudge_lane(plan.second_lane)
			plan.first_until += _dice.randfn(0.0, 2.0)
	return plan


func _choose_lanes(plan: Plan) -> void:
	plan.ease = _dice.randf_range(0.7, 1.3)
	plan.first_lane = _car.side if _odds(0.2) else _dice.randf_range(-6.5, 6.5)
	plan.first_lane = clampf(plan.first_lane, -WIDEST_LANE, WIDEST_LANE)
	plan.first_until = _dice.randf_range(10.0, 110.0)
	plan.second_until = -INF
	if _groups.is_empty() or _odds(0.1):
		if _odds(0.3):
			plan.first_until *= 0.4
			plan.second_lane = _dice.randf_range(-6.5, 6.5)
			plan.second_until = plan.first_until + _dice.randf_range(20.0, 70.0)
		return
	var first := _groups[0]
	plan.second_lane = _lane_past(first)
	plan.second_until = first[-1].x + _dice.randf_range(0.0, 8.0)
	if first[0].x > 15.0 and _odds(0.3):
		plan.first_until = _dice.randf_range(0.0, first[0].x - 10.0)
		return
	plan.first_lane = plan.second_lane
	plan.first_until = plan.second_until
	if _groups.size() > 1:
		plan.first_until = first[-1].x + _dice.randf_range(-7.0, 2.0)
		plan.second_lane = _lane_past(_groups[1])
		plan.second_until = _groups[1][-1].x + _dice.randf_range(0.0, 8.0)


## Any lane that is clear of the group, or failing that the clearest that turned up.
func _lane_past(group: PackedVector2Array) -> float:
	var best := 0.0
	var most := -1.0
	for attempt in 20:
		var lane := _dice.randf_range(-WIDEST_LANE, WIDEST_LANE)
		var room := INF
		for spot in group:
			room = minf(room, absf(spot.y - lane))
		if room > most:
			most = room
			best = lane
		if room > Rehearsal.BERTH:
			break
	return best


func _choose_shunts(plan: Plan) -> void:
	plan.first_gear = -1.0 if _odds(0.7) else 1.0
	plan.first_steer = _any_lock()
	plan.first_time = _dice.randf_range(0.2, 1.7)
	plan.second_gear = -plan.first_gear if _odds(0.75) else plan.first_gear
	plan.second_steer = _any_lock()
	plan.second_time = _dice.randf_range(0.2, 1.4) if _odds(0.45) else 0.0
	if may_back_up and _odds(0.7):
		plan.first_time *= 1.0 if _odds(0.7) else 0.0
		plan.first_gear = -1.0 if _odds(0.5) else 1.0
		plan.second_gear = -1.0 if _odds(0.75) else 1.0
		plan.second_steer = Plan.LINE_UP if plan.second_gear < 0.0 else _any_lock()
		plan.second_time = _dice.randf_range(0.6, 3.8)


func _choose_cap(plan: Plan) -> void:
	plan.cap = _dice.randf_range(8.0, 26.0)
	plan.cap_from = 0.0 if _odds(0.55) else _dice.randf_range(0.0, 1.8)
	plan.cap_until = plan.cap_from + _dice.randf_range(0.3, 2.2)
	if _odds(0.15):
		plan.cap = 0.0
		plan.cap_until += 6.0 if _odds(0.5) else 0.0
	elif _traffic.leader and _odds(0.4):
		plan.cap = maxf(_traffic.leader.speed + _dice.randf_range(-4.0, 1.0), 0.0)
		plan.cap_until += 1.0


func _nudge_lane(lane: float) -> float:
	return clampf(lane + _dice.randfn(0.0, 0.5 if _odds(0.6) else 1.6), -8.2, 8.2)


func _any_lock() -> float:
	var roll := _dice.randf()
	if roll < 0.3:
		return Plan.LINE_UP
	return _dice.randf_range(-0.6, 0.6) if roll < 0.4 else (1.0 if roll < 0.7 else -1.0)


func _odds(chance: float) -> bool:
	return _dice.randf() < chance
