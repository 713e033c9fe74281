class_name Planner
extends RefCounted
## Finds keys that take Pip to a goal, by way of some stamps. It tries random moves from one
## foothold to the next, from the most promising tile, and turns to others as that one wears out.

const LONGEST := 480
const LONGEST_HUNT := 1140
const LONGEST_FLIGHT := 240
## How many ticks it may rehearse before it gives up.
const PATIENCE := 160000
## How much further from the goal a tile seems after each try from it, in pixels.
const WEAR := 20.0
## The same for each tick that it takes to reach, and for each stamp that is still to be fetched.
const DELAY := 1.4
const ERRAND := 600.0
## How many pixels on the level one pixel upwards is worth.
const CLIMB := 2.0
## Footholds on one tile are kept this many ticks apart.
const SPACING := 16

var _goal: Prop
var _spot: Vector2
var _stamps: Array[Rect2]
## A bit for each of those that she has yet to touch.
var _wanted: int
var _longest: int
var _pip: Understudy
var _dice := RandomNumberGenerator.new()
var _keys := PackedByteArray()
var _has_arrived := false
var _spent := 0
## By tile, stamps wanted and footing: footholds (a bookmark and its keys) by time, and a cost.
var _footholds := {}
var _costs := {}


func _init(stage: Round, goal: Prop, stamps: Array[Rect2]) -> void:
	_stamps = stamps
	_wanted = (1 << stamps.size()) - 1
	_longest = LONGEST_HUNT if stamps else LONGEST
	_goal = goal
	_pip = Understudy.new(stage)
	_spot = goal.position - Vector2(0, _pip.half.y)
	_dice.seed = 1


## The keys to hold on each tick, or none if it finds no way. It can be asked once.
func find() -> PackedByteArray:
	_keep_foothold()
	while not _has_arrived and _spent < PATIENCE:
		_take_foothold()
		if _pip.grounded and _dice.randf() < 0.12:
			_wait()
		else:
			_travel()
	_pip.free()
	return _keys if _has_arrived else PackedByteArray()


func _keep_foothold() -> void:
	var at := Vector2i(_pip.position) / Terrain.TILE
	var tile := Vector4i(at.x, at.y, _wanted, int(_pip.grounded))
	var here: Dictionary = _footholds.get_or_add(tile, {})
	var when := floori(float(_pip.now) / SPACING)
	if here.is_empty() or when < here.keys().min():
		_costs[tile] = _way_left() + _pip.now * DELAY
	if not here.has(when):
		here[when] = [_pip.bookmark(), _keys.duplicate()]


func _way_left() -> float:
	var way := 0.0
	var from := _pip.position
	for place in _errands():
		way += absf(from.x - place.x) + maxf(from.y - place.y, 0.0) * CLIMB + ERRAND
		from = place
	return way


## Where she has still to go, nearest stamp first.
func _errands() -> Array[Vector2]:
	var places: Array[Vector2] = []
	for index in _stamps.size():
		if _wanted & (1 << index):
			places.append(_stamps[index].get_center())
	var x := _pip.position.x
	places.sort_custom(func(a: Vector2, b: Vector2) -> bool: return absf(a.x - x) < absf(b.x - x))
	places.append(_spot)
	return places


func _take_foothold() -> void:
	var tile: Vector4i = _costs.find_key(_costs.values().min())
	_costs[tile] += WEAR
	_wanted = tile.z
	var times: Array = _footholds[tile].keys()
	times.sort()
	var foothold: Array = _footholds[tile][times[int(pow(_dice.randf(), 3.0) * times.size())]]
	_pip.go_back_to(foothold[0])
	_keys = foothold[1].duplicate()


## Rehearses a tick. Returns whether there is any point in going on.
func _play(keys: int) -> bool:
	_spent += 1
	_keys.append(keys)
	if not _pip.rehearse(keys) or _pip.now > _longest:
		return false
	for index in _stamps.size():
		if _stamps[index].intersects(_pip.box()):
			_wanted &= ~(1 << index)
	if _wanted != 0:
		return _goal is Mailbox or not _goal.overlaps(_pip.box())
	if _goal is Mailbox:
		_has_arrived = _is_at_mailbox(10.0) and _pip.velocity.x == 0.0 and keys == 0
	else:
		_has_arrived = _goal.overlaps(_pip.box())
	return not _has_arrived


func _is_at_mailbox(within: float) -> bool:
	var gap := _pip.position - _spot
	return _wanted == 0 and gap.y == 0.0 and absf(gap.x) <= within and _pip.grounded


func _wait() -> void:
	for tick in _dice.randi_range(1, 10) * SPACING:
		if not _play(0) or not _pip.grounded:
			return
		if tick % SPACING == SPACING - 1:
			_keep_foothold()


func _travel() -> void:
	var side := 1 if _errands()[0].x > _pip.position.x else -1
	if _dice.randf() < (0.2 if _pip.grounded else 0.5):
		side = -side
	for _tick in _dice.randi_range(1, 30) if _dice.randf() < 0.75 else 1:
		if not _pip.grounded:
			break
		if not _play(0 if _is_at_mailbox(7.0) else Keys.towards(side)):
			return
	if _pip.grounded:
		_keep_foothold()
	if _fly(side):
		_keep_foothold()


## Jumps or falls, with perhaps dashes, kicks off walls and a change of mind. Returns if she lands.
func _fly(side: int) -> bool:
	var jump_until := 0 if _dice.randf() < 0.1 else _dice.randi_range(3, 70)
	var dash_at := _dice.randi_range(0, 42) if _dice.randf() < 0.6 else LONGEST_FLIGHT
	var turn_at := _dice.randi_range(0, 60) if _dice.randf() < 0.4 else -1
	var kicks := _dice.randi_range(0, 2)
	for tick in LONGEST_FLIGHT:
		if tick == turn_at:
			side *= _dice.randi_range(-1, 0)
		var keys := Keys.JUMP if tick < jump_until else 0
		if kicks > 0 and tick > 2 and _pip.velocity.y > -90.0 and _pip.is_beside_wall(side):
			keys = Keys.JUMP & ~_pip.held
			if keys:
				_keep_foothold()
				jump_until = LONGEST_FLIGHT
				side *= -1 if kicks == 1 else 1
		if tick >= dash_at and _pip.has_dash:
			keys |= Keys.DASH
			dash_at = tick + _dice.randi_range(20, 34)
		if not _play(keys | Keys.towards(side)):
			return false
		if _pip.grounded and _pip.dash_left == 0:
			return true
	return false
