class_name Understudy
extends Pip
## A Pip who is never seen. She tries moves out in a forecast, and disturbs nothing.

const NEVER := 1 << 20

var forecast: Forecast
var now := 0

## For each crumbling block the tick on which it gives way, and for each feather that of its return.
var _gives_way := PackedInt32Array()
var _returns := PackedInt32Array()
var _solids: Array[Rect2] = []


func _init(playing: Round) -> void:
	stage = playing
	forecast = Forecast.new(playing)
	assume(playing.pip.state())
	for crumble in forecast.crumbles:
		_gives_way.append(crumble.gives_way_in(NEVER))
	for feather in forecast.feathers:
		_returns.append(feather.returns_in())


func bookmark() -> Array:
	return [state(), now, _gives_way.duplicate(), _returns.duplicate()]


func go_back_to(mark: Array) -> void:
	assume(mark[0])
	now = mark[1]
	_gives_way = mark[2].duplicate()
	_returns = mark[3].duplicate()


## Plays a tick in the round's own order. Returns whether she lives.
func rehearse(keys: int) -> bool:
	now += 1
	_solids.assign(forecast.blocks)
	_meet_crumbles()
	for lift in forecast.lifts:
		if absf(lift.position.x - position.x) < lift.travel.x + 48.0 and not _meet_lift(lift):
			return false
	obey(keys, keys & ~held)
	return _touch()


func fits(offset: Vector2) -> bool:
	var x := position.x + offset.x
	return x >= half.x and x <= forecast.width - half.x and not _is_blocked(position + offset)


func is_beside_wall(side: int) -> bool:
	return _is_blocked(position + Vector2(side, 0))


func is_on_plank() -> bool:
	return _ground_at(position) == Forecast.Ground.PLANK


func belt_speed() -> float:
	return super() if _ground_at(position) == Forecast.Ground.BELT else 0.0


func _ground_at(point: Vector2) -> int:
	return forecast.ground[clampi(int(point.y), 0, forecast.depth - 1) * forecast.width + int(point.x)]


func _is_blocked(point: Vector2) -> bool:
	if _ground_at(point) == Forecast.Ground.SOLID:
		return true
	for solid in _solids:
		if solid.intersects(Rect2(point - half, half * 2.0)):
			return true
	return false


func _meet_crumbles() -> void:
	for index in _gives_way.size():
		var crumble := forecast.crumbles[index]
		if absf(crumble.position.x - position.x) > 32.0:
			continue
		if now >= _gives_way[index] + Crumble.GONE_TICKS and not crumble.overlaps(box()):
			_gives_way[index] = NEVER
		if _gives_way[index] == NEVER and grounded and is_riding(crumble):
			_gives_way[index] = now + Crumble.HOLD_TICKS - 1
		if now < _gives_way[index]:
			_solids.append(crumble.box())


func _meet_lift(lift: Lift) -> bool:
	var deck := lift.box_in(now - 1)
	var gap := lift.box_in(now).position - deck.position
	for _pixel in int(gap.length()):
		var is_carried := grounded and deck.intersects(box(Vector2.DOWN))
		deck.position += gap.sign()
		if deck.intersects(box()):
			if not shift(gap.sign(), 1):
				return false
		elif is_carried:
			shift(gap.sign(), 1)
	_solids.append(deck)
	return true


func _touch() -> bool:
	if position.y > forecast.depth or _ground_at(position) == Forecast.Ground.DEADLY:
		return false
	var body := box()
	for danger: Rect2 in forecast.dangers(now):
		if danger.intersects(body):
			return false
	for spring in forecast.springs:
		if velocity.y >= 0.0 and spring.intersects(body):
			bounce(Spring.THROW)
	for draught in forecast.draughts:
		if draught.intersects(body):
			Fan.blow(self)
	for index in _returns.size():
		if not has_dash and now >= _returns[index] and forecast.feathers[index].overlaps(body):
			has_dash = true
			_returns[index] = now + Feather.GONE_TICKS
	return true
