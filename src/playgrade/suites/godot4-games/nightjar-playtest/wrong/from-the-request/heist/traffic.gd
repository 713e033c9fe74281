class_name Traffic
extends RefCounted
## Keeps the guards out of each other's way.
##
## Several times a second they are taken in order of precedence, and each one's next seconds are
## forecast as a track. One whose track would meet an earlier one goes round, waits short of it or
## steps aside. One who is cornered takes precedence over everybody until he is out.

const THINK_SECONDS := 0.125
## The time between the points of a track.
const BEAT := 0.125
const TRACK_POINTS := 33
const TOUCH := 11.9
## The floor this near to a track is claimed by it.
const BERTH := 13.5
const CLAIM_WEIGHT := 4.0
## The gap between guards who stand round one spot.
const HUDDLE := 12.25
## An idle guard makes way this many seconds ahead.
const NOTICE := 2.5
const STEPS: Array[Vector2i] = [
	Vector2i(1, 0), Vector2i(0, 1), Vector2i(-1, 0), Vector2i(0, -1),
	Vector2i(1, 1), Vector2i(-1, 1), Vector2i(-1, -1), Vector2i(1, -1),
]

var clock := 0.0
## Somebody's plans have changed.
var is_stale := true

var _heist: Heist
var _plan: FloorPlan
var _next_think := 0.0
## Those who have been dealt with in this round, and their tracks.
var _tracks: Dictionary[Guard, PackedVector2Array] = {}


func _init(heist: Heist) -> void:
	_heist = heist
	_plan = heist.plan


func tick(delta: float) -> void:
	clock += delta
	if not is_stale and clock < _next_think:
		return
	is_stale = false
	_next_think = clock + THINK_SECONDS
	var keys := []
	for i in _heist.guards.size():
		var legs := _heist.guards[i].legs
		if legs.escape_left > 0.0:
			keys.append([-1, -legs.escape_left, i])
		else:
			keys.append([legs.guard.precedence(), legs.ticket, i])
	keys.sort()
	_tracks.clear()
	for key: Array in keys:
		var guard := _heist.guards[key[2]]
		_direct(guard.legs)
		_tracks[guard] = _track_of(guard.legs)


func capture() -> Dictionary:
	return {"clock": clock, "next_think": _next_think, "is_stale": is_stale}


func restore(saved: Dictionary) -> void:
	clock = saved.get("clock", 0.0)
	_next_think = saved.get("next_think", 0.0)
	is_stale = saved.get("is_stale", true)


func _direct(legs: Legs) -> void:
	if legs.escape_left > 0.0:
		return
	var here := legs.guard.position
	var is_bound := legs.is_bound()
	legs.allowance = -1
	if is_bound:
		if legs.is_gathering:
			_find_place(legs)
		if legs.is_astray or (legs.stalled > 0.5 and not legs.is_detour):
			legs.find_route()
		if not legs.is_detour and _passes_sentry(legs):
			_go_round(legs, {})
	var standing := PackedVector2Array([here])
	var threat := _first_meeting(standing)
	if _is_wedging(legs.guard):
		threat = 0.0
	elif is_bound and _may_go(legs) or not is_bound and threat > NOTICE:
		if is_bound or threat == INF:
			legs.aside = PackedVector2Array()
		return
	var claims := _claims()
	if is_bound:
		_go_round(legs, claims)
		if threat > 0.0 and _may_go(legs):
			legs.aside = PackedVector2Array()
			return
		legs.allowance = 0
	if threat < INF:
		_step_aside(legs, claims)
	elif legs.aside.is_empty() or legs.stalled > 0.3 or not claims.has(_plan.node_at(here)):
		legs.aside = PackedVector2Array()
		for point in legs.route:
			if claims.has(_plan.node_at(point)):
				break
			legs.allowance += 1
		if legs.allowance == legs.route.size():
			legs.allowance -= 1


func _may_go(legs: Legs) -> bool:
	var meeting := _first_meeting(_forecast(legs, legs.route, true))
	if meeting == INF:
		return true
	# In the open he can reach his stop first, and stand aside while he rests.
	if legs.onward.is_empty() or not _plan.is_roomy(legs.aim):
		return false
	return meeting > legs.distance_left() / legs.speed + 0.8


## Somebody with precedence is stuck against him, though the tracks say that there is room.
func _is_wedging(guard: Guard) -> bool:
	for other in _tracks:
		var gap := guard.position - other.position
		if other.legs.stalled > 0.4 and gap.length() < 12.6:
			if gap.dot(_tracks[other][1] - other.position) > 0.0:
				return true
	return false


func _passes_sentry(legs: Legs) -> bool:
	var track := PackedVector2Array()
	for other in _heist.guards:
		if other != legs.guard and other.is_on_post():
			if track.is_empty():
				track = _forecast(legs, legs.route, false)
			if _meeting(track, PackedVector2Array([other.position])) < INF:
				return true
	return false


func _go_round(legs: Legs, claims: Dictionary) -> void:
	var dear := claims.duplicate()
	for other in _heist.guards:
		if other != legs.guard and other.is_on_post():
			_plan.stamp(dear, other.position, BERTH, CLAIM_WEIGHT)
	for other in _tracks:
		_plan.stamp(dear, other.position, BERTH, CLAIM_WEIGHT * 2.0)
	var way := _plan.fine_way(legs.guard.position, legs.aim, dear)
	# Waiting his turn is quicker than going round by another door.
	var direct := _plan.fine_way(legs.guard.position, legs.aim, {})
	if (way.size() - direct.size()) * FloorPlan.FINE > 100:
		way = direct
	if not way.is_empty():
		legs.route = way
	legs.is_detour = true


## In a crowd he gets as near as those before him leave room for.
func _find_place(legs: Legs) -> void:
	var taken := PackedVector2Array()
	for other in _tracks:
		var place := other.position if other.legs.is_there else other.legs.aim
		if other.legs.is_gathering and place.distance_to(legs.end) < 60.0:
			taken.append(place)
	if taken.is_empty():
		if legs.aim != legs.end:
			legs.aim = legs.end
			legs.find_route()
		return
	if not _is_near_any(legs.aim, taken, HUDDLE - 0.1):
		return
	var place := legs.guard.position
	var is_met := false
	for point in _plan.way(place, legs.end):
		while place != point and not is_met:
			var stride := 0.25 if _is_near_any(place, taken, HUDDLE + 8.0) else 8.0
			var next := place.move_toward(point, stride)
			is_met = _is_near_any(next, taken, HUDDLE)
			if not is_met:
				place = next
	place = _plan.make_room(place)
	if place.distance_to(legs.goal) > 22.0 or _is_near_any(place, taken, HUDDLE - 0.1):
		var blocked := {}
		for point in taken:
			_plan.stamp(blocked, point, HUDDLE + 0.5, 1.0)
		var least := INF if _is_near_any(place, taken, HUDDLE - 0.1) else place.distance_to(legs.goal) - 3.0
		var judge := func(node: Vector2i, walk: float) -> float:
			return _plan.node_position(node).distance_to(legs.goal) + walk * 0.15
		var way := _explore(place, blocked, judge, 0.15, 50.0, least)
		if not way.is_empty():
			place = way[-1]
	legs.aim = place
	legs.find_route()


func _step_aside(legs: Legs, claims: Dictionary) -> void:
	var here := legs.guard.position
	if not legs.aside.is_empty() and legs.stalled < 0.25:
		if not claims.has(_plan.node_at(legs.aside[-1])):
			return
	var bodies := {}
	var bystanders := {}
	for other in _heist.guards:
		if _tracks.has(other):
			_plan.stamp(bodies, other.position, HUDDLE, 1.0)
		elif other != legs.guard:
			_plan.stamp(bystanders, other.position, BERTH, 60.0 if other.is_on_post() else 20.0)
	var ahead := legs.aim
	if legs.is_bound() and not legs.route.is_empty():
		ahead = legs.route[mini(10 if legs.is_detour else 2, legs.route.size() - 1)]
	var judge := func(node: Vector2i, walk: float) -> float:
		if claims.has(node):
			return INF
		var point := _plan.node_position(node)
		var cost: float = walk + bystanders.get(node, 0.0) + point.distance_to(ahead) * 0.3
		# He would rather not run at the man whom he is avoiding.
		for other in _tracks:
			var track := _tracks[other]
			var then := track[mini(int(walk / legs.speed / BEAT), track.size() - 1)]
			if (point - here).dot(other.position - here) > 0.0 and (then - point).dot(other.position - here) < 0.0:
				cost += 25.0
		return cost
	legs.aside = _explore(here, bodies, judge, 1.0, 120.0)
	if not legs.aside.is_empty() and legs.stalled > 0.8:
		# He is wedged, so the others must give him room to get clear.
		legs.escape_left = 1.5
		legs.stalled = 0.0
	if not legs.aside.is_empty():
		return
	is_stale = true
	if legs.is_bound() and _can_finish_first(legs):
		return
	legs.aside = _explore(here, {}, judge, 1.0, 200.0)
	if legs.aside.is_empty():
		is_stale = false
	else:
		legs.escape_left = 5.0


## Cornered on his way in, with nobody between him and his stop, he jumps the queue.
func _can_finish_first(legs: Legs) -> bool:
	if legs.guard.beat.size() == 1 and not legs.is_gathering or legs.distance_left() > 45.0:
		return false
	var track := _forecast(legs, legs.route, false)
	var ticket := legs.ticket
	for other in _tracks:
		if other.position.distance_to(legs.guard.position) > 150.0:
			continue
		if other.legs.escape_left > 0.0 or other.precedence() != legs.guard.precedence():
			return false
		if _meeting(track, PackedVector2Array([other.position])) < INF:
			return false
		ticket = minf(ticket, other.legs.ticket - 0.001)
	if ticket == legs.ticket:
		return false
	legs.ticket = ticket
	return true


## The walk to the nearby node that `judge` rates lowest, and below `least`; empty if there is none.
## A rating must be at least `rate` times the walk.
func _explore(
	from: Vector2, blocked: Dictionary, judge: Callable, rate: float, reach: float, least := INF
) -> PackedVector2Array:
	var unit := FloorPlan.FINE / 2.0
	var rings: Array[Array] = []
	for i in int(reach / unit) + 4:
		rings.append([])
	var home := _plan.node_at(from)
	for x in range(-1, 2):
		for y in range(-1, 2):
			var node := home + Vector2i(x, y)
			if _plan.is_node_open(node) and not blocked.has(node):
				rings[roundi(_plan.node_position(node).distance_to(from) / unit)].append([node, node])
	var parents := {}
	var best := -Vector2i.ONE
	for ring in rings.size() - 3:
		if ring * unit * rate >= least:
			break
		for entry: Array in rings[ring]:
			var node: Vector2i = entry[0]
			if parents.has(node):
				continue
			parents[node] = entry[1]
			var rating: float = judge.call(node, ring * unit)
			if rating < least:
				least = rating
				best = node
			for i in STEPS.size():
				var next := node + STEPS[i]
				if not parents.has(next) and not blocked.has(next) and _plan.is_node_open(next):
					rings[ring + (2 if i < 4 else 3)].append([next, node])
	var way := PackedVector2Array()
	while parents.has(best):
		way.append(_plan.node_position(best))
		if parents[best] == best:
			break
		best = parents[best]
	way.reverse()
	return way


func _claims() -> Dictionary:
	var claims := {}
	for track: PackedVector2Array in _tracks.values():
		var last := track[0]
		_plan.stamp(claims, last, BERTH, CLAIM_WEIGHT)
		for point in track:
			while last.distance_to(point) > 6.0:
				last = last.move_toward(point, 6.0)
				_plan.stamp(claims, last, BERTH + 0.3, CLAIM_WEIGHT)
		if last != track[-1]:
			_plan.stamp(claims, track[-1], BERTH, CLAIM_WEIGHT)
	return claims


func _track_of(legs: Legs) -> PackedVector2Array:
	if not legs.aside.is_empty():
		return _forecast(legs, legs.aside, false)
	if not legs.is_bound():
		return _forecast(legs, PackedVector2Array(), not legs.is_astray)
	if legs.allowance >= 0:
		return _forecast(legs, legs.route.slice(0, legs.allowance), false)
	return _forecast(legs, legs.route, true)


func _forecast(legs: Legs, way: PackedVector2Array, goes_on: bool) -> PackedVector2Array:
	var count := TRACK_POINTS if legs.speed < 60.0 else TRACK_POINTS * 2 / 3
	var track := PackedVector2Array([legs.guard.position])
	_extend(track, way, legs.speed * BEAT, count)
	if goes_on and not legs.onward.is_empty():
		for i in mini(ceili(legs.linger / BEAT), count - track.size()):
			track.append(track[-1])
		_extend(track, legs.onward, legs.speed * BEAT, count)
	while track.size() < count:
		track.append(track[-1])
	return track


func _extend(track: PackedVector2Array, way: PackedVector2Array, stride: float, count: int) -> void:
	var at := track[-1]
	var left := stride
	for point in way:
		while at.distance_to(point) > left:
			if track.size() >= count:
				return
			at = at.move_toward(point, left)
			track.append(at)
			left = stride
		left -= at.distance_to(point)
		at = point
	if track.size() < count and at != track[-1]:
		track.append(at)


func _first_meeting(track: PackedVector2Array) -> float:
	var first := INF
	for other: PackedVector2Array in _tracks.values():
		first = minf(first, _meeting(other, track))
	return first


## In how many seconds two tracks touch, if they do. The second may be one point, for standing still.
func _meeting(one: PackedVector2Array, two: PackedVector2Array) -> float:
	var is_still := two.size() == 1
	var gap := one[0] - two[0]
	for i in range(1, one.size() if is_still else mini(one.size(), two.size())):
		var next := one[i] - two[0 if is_still else i]
		if Geometry2D.get_closest_point_to_segment(Vector2.ZERO, gap, next).length() < TOUCH:
			return i * BEAT
		gap = next
	return INF


func _is_near_any(point: Vector2, others: PackedVector2Array, gap: float) -> bool:
	for other in others:
		if point.distance_to(other) < gap:
			return true
	return false
