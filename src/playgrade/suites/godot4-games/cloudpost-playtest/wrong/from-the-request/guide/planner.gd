class_name Planner
extends RefCounted
## Searches a `Rehearsal` for keys that take Pip to a goal. It goes on from whichever moment
## looks best, but tires of places that it has tried often.

## The searches that it tries in turn: the ticks in one move, until which tick moves are that
## short, how many moments it may go on from, and what each earlier visit to a place counts for.
const SEARCHES: Array[Vector4i] = [
	Vector4i(4, 0, 3000, 12),
	Vector4i(4, 0, 4000, 50),
	Vector4i(2, 90, 2000, 20),
	Vector4i(1, 30, 1500, 12),
]
const STRIDE := 4
const WAIT := 16
## How near a mailbox she is to stand, in pixels.
const NEAR := 6
## What a tick still to go counts for, against a tick that has gone.
const GREED := 3
const HOPELESS := 1500
## The most that a dash adds to her reach, in pixels.
const DASH_REACH := 66.0


## Somewhere to make for: the goal or a stamp.
class Aim:
	var point: Vector2
	var area: Rect2
	var field: PackedInt32Array
	## For each of the chart's floors, the x of its best spot.
	var spots: PackedFloat32Array


var _chart: Chart
var _play: Rehearsal
var _goal: Prop
var _to_office := false
var _stand: Vector2i
var _limit := 0
## The wanted stamps, and then the goal.
var _aims: Array[Aim] = []
## For each set of stamps left, the aims that may come next, each with the cost beyond it.
var _legs: Array[Array] = []
## For each 32 pixels of the round's width, the floors and holds that are not far off.
var _floors: Array[PackedInt32Array] = []
var _holds: Array[Array] = []

# The moments found so far: the state, the moment before, and the keys that led from it.
var _states: Array[Array] = []
var _parents := PackedInt32Array()
var _moves := PackedInt32Array()
var _queue := {}
var _lowest := 0
var _seen := {}
var _visits := {}
var _found := -1
var _fine_until := 0
var _is_last := false
var _boredom := 0


func _init(chart: Chart, play: Rehearsal, goal: Prop, stamps: Array[Stamp], limit: int) -> void:
	_chart = chart
	_play = play
	_goal = goal
	_limit = limit
	_to_office = goal is Office
	_stand = Vector2i(goal.position - Vector2(0, goal.stage.pip.half.y))
	for stamp in stamps:
		_add_aim(stamp.position, chart.around(stamp.box()))
	_add_aim(_stand, chart.around(goal.box()) if _to_office else Rect2(_stand, Vector2.ZERO))
	_legs.append([Vector2i(stamps.size(), 0)])
	for left in range(1, 1 << stamps.size()):
		_legs.append([])
		for index in stamps.size():
			if left & 1 << index:
				var cell := chart.cell_at(_aims[index].point)
				var beyond := Chart.FAR
				for leg: Vector2i in _legs[left & ~(1 << index)]:
					beyond = mini(beyond, _aims[leg.x].field[cell] + leg.y)
				# A stamp in hand always looks better than one that is close.
				_legs[left].append(Vector2i(index, beyond + 40))
	for column in (chart.size.x >> 5) + 1:
		var strip := Rect2(column * 32 - 200, -1000, 432, 4000)
		_floors.append(PackedInt32Array(range(chart.floors.size()).filter(
				func(index: int) -> bool: return strip.intersects(chart.floors[index]))))
		_holds.append(chart.holds.filter(func(hold: Rect2) -> bool: return strip.intersects(hold)))


## The keys to hold on each tick, or none if it finds no way.
func plan() -> PackedByteArray:
	if not _play.is_charted():
		return PackedByteArray()
	var start := _play.save()
	var spare := 0
	for search in SEARCHES:
		_is_last = search == SEARCHES[-1]
		_boredom = search.w
		spare = _search(start, search.x, search.y, search.z + spare)
		if _found >= 0:
			return _keys_to(_found)
	return PackedByteArray()


## Returns how much of the budget is left.
func _search(start: Array, stride: int, fine_until: int, budget: int) -> int:
	_states = [start]
	_parents = [-1]
	_moves = [0]
	_queue = {0: [0]}
	_lowest = 0
	_seen = {}
	_visits = {}
	_fine_until = fine_until
	while budget > 0 and _found < 0 and not _queue.is_empty():
		while not _queue.has(_lowest):
			_lowest += 1
		var rank: Array = _queue[_lowest]
		var moment: int = rank.pop_back()
		if rank.is_empty():
			_queue.erase(_lowest)
		_go_on(moment, stride)
		budget -= 1
	return budget


func _go_on(moment: int, stride: int) -> void:
	var play := _play
	play.resume(_states[moment])
	var ticks := stride if play.now < _fine_until else STRIDE
	var ahead := Controls.RIGHT if play.facing > 0 else Controls.LEFT
	if play.dash_left > 0:
		_try(moment, ahead, play.dash_left)
		return
	var is_grounded := play.grounded
	var is_rising := play.can_cut and play.velocity.y < 0.0
	var holds_jump := play.held & Controls.JUMP != 0
	var may_jump := play.may_jump()
	var may_drop := is_grounded and play.is_on_plank()
	var has_dash := play.has_dash and play.dash_rest <= 1
	var holds_dash := play.held & Controls.DASH != 0
	var ways := [0, Controls.LEFT, Controls.RIGHT] if play.steer_lock <= ticks else [ahead]
	for way: int in ways:
		# A key that is down must come up for a tick before it can be pressed.
		_try(moment, way, 1 if holds_jump and may_jump and not is_rising else ticks)
		if is_rising and (holds_jump or not may_jump):
			_try(moment, way | Controls.JUMP, 1 if holds_dash and has_dash else ticks)
		elif may_jump and not holds_jump:
			_try(moment, way | Controls.JUMP, ticks)
	if has_dash and holds_dash:
		_try(moment, ahead, 1)
	elif has_dash:
		_try(moment, Controls.LEFT | Controls.DASH, Pip.DASH_TICKS)
		_try(moment, Controls.RIGHT | Controls.DASH, Pip.DASH_TICKS)
	if may_drop and not holds_jump:
		_try(moment, Controls.DOWN | Controls.JUMP, 1)
	if is_grounded:
		_try(moment, 0, WAIT)


## Holds those keys for that many ticks, or until there is something new to decide.
func _try(moment: int, keys: int, ticks: int) -> void:
	if _found >= 0:
		return
	var play := _play
	play.resume(_states[moment])
	var presses_jump := keys & ~play.held & Controls.JUMP != 0
	var was_grounded := play.grounded
	var played := 0
	while played < ticks:
		var speed := play.velocity.x
		var outcome := play.step(keys)
		played += 1
		if outcome != Rehearsal.Outcome.ALIVE:
			if outcome == Rehearsal.Outcome.DELIVERED and _to_office and play.stamps == 0:
				_coast_in(moment, keys, played - 1)
			return
		if presses_jump and play.jump_wish > 0 and not _is_last:
			return
		if play.grounded:
			if keys == 0 and play.y == _stand.y and _has_arrived():
				_found = _add(moment, keys, played)
				return
			if not was_grounded and play.dash_left == 0:
				break
		elif play.velocity.x == 0.0 and absf(speed) > 20.0 and play.dash_left == 0:
			break
		was_grounded = play.grounded
	_weigh(moment, keys, played)


func _has_arrived() -> bool:
	var play := _play
	return (not _to_office and play.stamps == 0 and absi(play.x - _stand.x) <= NEAR
			and play.velocity.x == 0.0 and play.dash_left == 0 and play.jump_wish == 0
			and play.now <= _limit)


## The HUD's line goes as she reaches the post office, so that tick must need no keys.
func _coast_in(moment: int, keys: int, ticks: int) -> void:
	_play.resume(_states[moment])
	for _tick in ticks:
		_play.step(keys)
	for coasted in range(1, 4):
		if _play.step(0) == Rehearsal.Outcome.DELIVERED:
			_found = _add(_add(moment, keys, ticks), 0, coasted)
			return


## Queues the moment that the rehearsal is at, unless it is nothing new or leads nowhere.
func _weigh(moment: int, keys: int, ticks: int) -> void:
	var play := _play
	var x := play.x
	var y := play.y + Chart.MARGIN.y
	var now := play.now
	if now + (absi(x - _stand.x) - 12) / 4.0 > _limit:
		return
	var is_fine := now < _fine_until and not play.grounded
	var kind := play.stamps << 2 | int(play.has_dash) << 1 | int(play.grounded)
	var key := kind << 2 | int(play.can_cut) << 1 | int(play.held & Controls.JUMP != 0)
	key = key << 3 | int(play.held & Controls.DASH != 0) << 2 | int(play.dash_rest > 1) << 1 | int(play.steer_lock > 4)
	if is_fine:
		key = (key << 12 | x) << 10 | y
		key = key << 5 | int(play.velocity.x + 320.0) >> 5
		key = key << 6 | int(play.velocity.y + 480.0) >> 4
		key = -(key << 8 | now >> 2)
	else:
		key = (key << 12 | x >> 2) << 10 | y >> 2
		key = key << 5 | int(play.velocity.x + 352.0) >> 6
		key = key << 6 | int(play.velocity.y + 480.0) >> 5
		key = key << 8 | now >> 4
	if _seen.has(key):
		return
	_seen[key] = true
	var to_go := Chart.FAR
	for leg: Vector2i in _legs[play.stamps]:
		to_go = mini(to_go, _estimate(_aims[leg.x]) + leg.y)
	if to_go >= HOPELESS and not _is_last:
		return
	var place := ((kind << 8 | x >> 4) << 8 | y >> 4) << 3 | int(play.velocity.y + 480.0) >> 7
	if play.grounded:
		place = -(place << 8 | now >> 5)
	var visits: int = _visits.get(place, 0)
	_visits[place] = visits + 1
	var rank := now + to_go * GREED + visits * _boredom
	_queue.get_or_add(rank, []).append(_add(moment, keys, ticks))
	_lowest = mini(_lowest, rank)


## Roughly how many ticks she is from that aim. In the air, that is by way of the best thing
## that she might yet reach.
func _estimate(aim: Aim) -> int:
	var play := _play
	var field := aim.field
	var columns := _chart.columns
	var last_row := _chart.rows - 1
	var plain := field[clampi(play.y + Chart.SKY >> 3, 0, last_row) * columns + (play.x >> 3)]
	if play.grounded or play.grace > 1:
		return plain
	# In pixels and ticks: she runs at 2, gains 0.25 a tick in falling, and falls no faster than 5.
	var x := float(play.x)
	var y := float(play.y)
	var speed := play.velocity.y / 60.0
	var spare := 4.0 + play.dash_left * 5.0 + (DASH_REACH if play.has_dash else 0.0)
	var top := y - 2.0 * speed * speed
	var to_top := -4.0 * speed
	var highest := top if speed < 0.0 else y
	var best := float(HOPELESS)
	var enough := plain + 4.0

	if highest <= aim.area.end.y:
		var gap := maxf(aim.area.position.x - x, x - aim.area.end.x)
		if gap <= spare + 2.0 * (to_top + _fall_ticks(aim.area.end.y - top)):
			return plain
	for index in _floors[play.x >> 5]:
		var line := _chart.floors[index]
		var level := line.position.y
		if highest > level + 4.0:
			continue
		var drop := level + 4.0 - top
		var reach := spare + 2.0 * (to_top + (sqrt(8.0 * drop) if drop < 50.0 else 10.0 + drop * 0.2))
		var from := maxf(line.position.x, x - reach)
		var to := minf(line.end.x, x + reach)
		if from <= to:
			var spot := clampf(aim.spots[index], from, to)
			var cell := (int(level) + Chart.SKY >> 3) * columns + clampi(int(spot) >> 3, 0, columns - 1)
			best = minf(best, field[cell] + absf(spot - x) * 0.375 + absf(level - y) * 0.25)
			if best <= enough:
				return plain
	for lift in play.lifts:
		var level := lift.path[play.now + 20].y + lift.area.position.y
		if highest > level + 26.0:
			continue
		var ticks := to_top + _fall_ticks(maxf(level, highest) + 8.0 - top)
		var corner := lift.path[play.now + clampi(int(ticks), 0, 100)] + lift.area.position
		var spot := Vector2(clampf(x, corner.x, corner.x + lift.area.size.x), corner.y)
		if absf(spot.x - x) <= spare + 2.0 * ticks + 4.0:
			spot.x = corner.x + lift.area.size.x / 2.0
			best = minf(best, field[_chart.cell_at(spot)] + absf(spot.x - x) * 0.375)
	for hold: Rect2 in _holds[play.x >> 5]:
		if best <= enough:
			return plain
		if highest > hold.end.y:
			continue
		var spot := clampf(x, hold.position.x, hold.end.x)
		var ticks := maxf(absf(spot - x) - spare, 0.0) * 0.5 - to_top
		var level := top
		if ticks > 0.0:
			level += 0.125 * ticks * ticks if ticks < 20.0 else 5.0 * ticks - 50.0
		if level <= hold.end.y:
			level = maxf(level, hold.position.y)
			var cell := (int(level) + Chart.SKY >> 3) * columns + clampi(int(spot) >> 3, 0, columns - 1)
			best = minf(best, field[cell] + absf(spot - x) * 0.375 + absf(level - y) * 0.25)
	return maxi(plain, int(best))


## How long she takes to fall that far from rest.
func _fall_ticks(drop: float) -> float:
	return sqrt(8.0 * maxf(drop, 0.0)) if drop < 50.0 else 10.0 + drop * 0.2


func _add(parent: int, keys: int, ticks: int) -> int:
	_states.append(_play.save())
	_parents.append(parent)
	_moves.append(ticks << 8 | keys)
	return _states.size() - 1


func _keys_to(moment: int) -> PackedByteArray:
	var keys := PackedByteArray()
	while moment > 0:
		for _tick in _moves[moment] >> 8:
			keys.append(_moves[moment] & 255)
		moment = _parents[moment]
	keys.reverse()
	return keys


func _add_aim(point: Vector2, area: Rect2) -> void:
	var aim := Aim.new()
	aim.point = point
	aim.area = area
	aim.field = _chart.field_to(point)
	for line in _chart.floors:
		var best := line.position
		for along in range(0, int(line.size.x) + 1, 4):
			var spot := line.position + Vector2(along, 0)
			if aim.field[_chart.cell_at(spot)] < aim.field[_chart.cell_at(best)]:
				best = spot
		aim.spots.append(best.x)
	_aims.append(aim)
