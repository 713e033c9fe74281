class_name Walker
extends RefCounted
## Takes a guard to his goal among the others, one leg at a time.
##
## He starts a leg only if it is clear of everyone else's, so that nobody can meet. Whoever is due
## soonest has the right of way, and the rest keep off his next few legs. One who is too boxed in
## to get off them takes the right of way himself, until he is out.

const KEPT := ["goal", "step", "way", "is_done", "_due", "_is_boxed_in", "_held", "_slack"]
const ROOM := 13.5
## How many legs ahead the right of way runs.
const CLAIM := 3
const NEARBY := 160.0
const PATIENCE := 0.25
## Enough seconds to put one sort of errand ahead of any of the next sort.
const PRECEDENCE := 100000.0

var goal := Vector2.ZERO
## The end of the leg that he is on.
var step := Vector2.ZERO
var way := PackedVector2Array()
var is_done := true

var _guard: Guard
var _due := 0.0
var _is_boxed_in := false
## How long he has been held up or, once boxed in, when that began.
var _held := 0.0
var _slack := 0.0


func _init(guard: Guard) -> void:
	_guard = guard


## With some slack, he may stop that far short if others are already there.
func head_for(point: Vector2, speed: float, is_urgent := false, slack := 0.0) -> void:
	goal = point
	step = _guard.position
	is_done = false
	_is_boxed_in = false
	_slack = slack
	_plot([])
	_due = _guard.heist.tally.seconds + _length() / speed - (PRECEDENCE if is_urgent else 0.0)


func halt() -> void:
	step = _guard.position
	way.clear()
	is_done = true
	_is_boxed_in = false


func is_walking() -> bool:
	return step != _guard.position or not way.is_empty()


## Goes on, or makes way. True once he has got there, even if he has since stood aside.
func walk(speed: float, delta: float) -> bool:
	if step == _guard.position:
		_choose_step(delta)
	if step != _guard.position:
		_guard.turn_to(step, delta)
		_guard.position = _guard.position.move_toward(step, speed * delta)
	return is_done


## The lower, the better his right of way.
func rank() -> float:
	if _is_boxed_in:
		return -2.0 * PRECEDENCE - _held
	return INF if is_done else _due + _guard.get_index() * 0.0001


func claim(legs: int) -> PackedVector2Array:
	return PackedVector2Array([_guard.position, step]) + way.slice(0, legs)


func capture() -> Dictionary:
	var saved := {}
	for field: String in KEPT:
		saved[field] = get(field)
	return saved.duplicate(true)


func restore(saved: Dictionary) -> void:
	for field: String in KEPT:
		set(field, saved[field])
	way = way.duplicate()


func _choose_step(delta: float) -> void:
	if way.is_empty():
		if _is_boxed_in:
			_is_boxed_in = false
			_held = 0.0
			if not is_done:
				_plot(_betters())
		else:
			is_done = true
	var betters := _betters()
	if way.is_empty() and betters.is_empty():
		return
	var threats := betters.filter(func(other: Walker) -> bool: return not _is_leading(other))
	var is_in_the_way := _is_claimed(step, threats, CLAIM)
	var can_go := not way.is_empty() and _is_free(step, way[0])
	if can_go and not is_in_the_way and not _crosses_claim(step, way[0], threats, CLAIM):
		_take(way[0])
		way.remove_at(0)
	elif not is_done and not _is_boxed_in and _length() < _slack and _is_goal_taken():
		halt()
	elif is_in_the_way or _is_claimed(step, betters, 1):
		_make_way(betters, delta)
	elif not way.is_empty() and not _is_boxed_in:
		_held += delta
		if _held >= PATIENCE:
			_held = 0.0
			_plot(betters)


func _take(point: Vector2) -> void:
	step = point
	if not _is_boxed_in:
		_held = 0.0


func _make_way(betters: Array, delta: float) -> void:
	if _is_boxed_in:
		_is_boxed_in = false
		_held = 0.0
	var refuge := _find_refuge(betters, false)
	if not refuge.is_empty():
		_take(refuge[0])
		way.clear()
		if not is_done:
			_plot(betters)
		return
	_held += delta
	if _held >= PATIENCE:
		way = _find_refuge(betters, true)
		_is_boxed_in = true
		_held = _guard.heist.tally.seconds


## The shortest walk to a tile that none of them wants: round the others or, if pushy, through them.
func _find_refuge(betters: Array, is_pushy: bool) -> PackedVector2Array:
	var plan := _guard.heist.plan
	var came_from := {step: step}
	var costs := {step: 0.0}
	var open: Array[Vector2] = [step]
	while not open.is_empty() and costs.size() < 120:
		var here := open[0]
		for point in open:
			if costs[point] < costs[here]:
				here = point
		open.erase(here)
		if here != step and not _is_claimed(here, betters, 2 * CLAIM) and _is_free(here, here):
			var walk_there := PackedVector2Array()
			while here != step:
				walk_there.insert(0, here)
				here = came_from[here]
			return walk_there
		for next in plan.steps_from(here):
			var cost: float = costs[here] + here.distance_to(next)
			cost += 0.3 * (next.distance_to(goal) - here.distance_to(goal))
			if cost < costs.get(next, INF) and (is_pushy or _is_free(here, next)):
				costs[next] = cost
				came_from[next] = here
				open.append(next)
	return PackedVector2Array()


func _plot(betters: Array) -> void:
	var crowd := PackedVector2Array()
	for other in _others():
		if other.is_done or other.step.distance_to(step) < 50.0:
			crowd.append_array(other.claim(CLAIM if other in betters else 0))
	way = _guard.heist.plan.way(step, goal, crowd)


func _length() -> float:
	var line := claim(way.size())
	var length := 0.0
	for i in range(1, line.size()):
		length += line[i - 1].distance_to(line[i])
	return length


func _others() -> Array[Walker]:
	var others: Array[Walker] = []
	for guard in _guard.heist.guards:
		if guard != _guard:
			others.append(guard.walker)
	return others


## Those nearby who have the right of way over him.
func _betters() -> Array:
	var betters := []
	for other in _others():
		if other.step.distance_to(step) < NEARBY and other.rank() < rank():
			betters.append(other)
	return betters


## Whether he is drawing away from the other, and so will clear the way by going on.
func _is_leading(other: Walker) -> bool:
	if way.is_empty() or not _is_free(step, way[0]):
		return false
	if way.size() < CLAIM and _is_claimed(way[-1], [other], 2 * CLAIM):
		return false
	var gap := step.distance_to(other.step)
	for point in way.slice(0, CLAIM):
		if point.distance_to(other.step) < gap + 5.0:
			return false
	return true


func _is_goal_taken() -> bool:
	return _others().any(func(other: Walker) -> bool: return other.step.distance_to(goal) < ROOM)


func _is_free(from: Vector2, to: Vector2) -> bool:
	for other in _others():
		var line := other.claim(0)
		# Two who have been posted too close may still part.
		if _gap(from, to, line) < minf(ROOM, _gap(step, step, line)) - 0.01:
			return false
	return true


func _is_claimed(point: Vector2, claimants: Array, legs: int) -> bool:
	return _crosses_claim(point, point, claimants, legs)


func _crosses_claim(from: Vector2, to: Vector2, claimants: Array, legs: int) -> bool:
	for other: Walker in claimants:
		if _gap(from, to, other.claim(legs)) < ROOM:
			return true
	return false


## How near a leg comes to a line.
static func _gap(from: Vector2, to: Vector2, line: PackedVector2Array) -> float:
	var least := INF
	for i in range(1, line.size()):
		var a := line[i - 1]
		var b := line[i]
		if Geometry2D.segment_intersects_segment(from, to, a, b) != null:
			return 0.0
		least = minf(least, minf(_miss(from, a, b), _miss(to, a, b)))
		least = minf(least, minf(_miss(a, from, to), _miss(b, from, to)))
	return least


static func _miss(point: Vector2, from: Vector2, to: Vector2) -> float:
	return point.distance_to(Geometry2D.get_closest_point_to_segment(point, from, to))
