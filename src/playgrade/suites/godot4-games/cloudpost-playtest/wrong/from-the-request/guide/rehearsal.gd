class_name Rehearsal
extends RefCounted
## A copy of the round as it stands, in which the guide tries keys out. It must do to the pixel
## what `Round`, `Pip` and the props do, and it is written for speed. It never touches the round.

enum Outcome { ALIVE, LOST, DELIVERED }
enum Kind { LIFT, CRUMBLE, SAW, SHOTS, BEETLE, SPRING, FAN, FEATHER, STAMP, OFFICE }

const TICK := Mover.TICK
const NEVER := 1 << 30
## How many ticks past its span it can see.
const BEYOND := 160


## What it knows of a prop.
class Thing:
	var kind: int
	## The centres at which Pip overlaps it: from its place on `path`, if it has one.
	var area: Rect2
	## Where it is on each tick.
	var path: PackedVector2Array
	## For shots, the areas of all that are in flight on each tick.
	var volleys: Array[Array] = []
	## Its place in `timers`, or its bit in `stamps`.
	var slot := 0


# Pip, as in her own script.
var x := 0
var y := 0
var velocity := Vector2.ZERO
var remainder := Vector2.ZERO
var facing := 1
var grounded := false
var has_dash := false
var dash_left := 0
var grace := 0
var steer_lock := 0
var dash_rest := 0
var can_cut := false
var jump_wish := 0

## Ticks played so far.
var now := 0
var held := 0
## A bit for each wanted stamp that she has yet to touch.
var stamps := 0
## The tick on which each block gives way, beetle dies or feather returns. Saved states share
## it, so it is replaced and never changed.
var timers: Array[int] = []

var lifts: Array[Thing] = []

var _solid: PackedByteArray
var _plank: PackedByteArray
var _deadly: PackedByteArray
var _belt: PackedByteArray
var _chart: Chart
var _origin := 0
var _stride := 0
var _abyss := 0
var _half: Vector2
## For each square of 32 pixels, the solid things and the other things that may come near it.
var _blocks: Array[Array] = []
var _things: Array[Array] = []
var _columns := 0
## The areas of the blocks that are near her and solid on this tick.
var _near: Array[Rect2] = []
var _is_near := false


func _init(stage: Round, chart: Chart, wanted: Array[Stamp], keys: int, span: int) -> void:
	_chart = chart
	_solid = chart.solid
	_plank = chart.plank
	_deadly = chart.deadly
	_belt = chart.belt
	_origin = chart.origin
	_stride = chart.stride
	_abyss = stage.size.y + Round.ABYSS
	_half = stage.pip.half
	_columns = (stage.size.x >> 5) + 1
	for _square in _columns * ((stage.size.y + Chart.MARGIN.y * 2 >> 5) + 1):
		_blocks.append([])
		_things.append([])
	for prop in stage.props:
		_learn(prop, wanted, span + BEYOND)
	resume(stage.pip.motion() + [0, keys, (1 << wanted.size()) - 1, timers])


func save() -> Array:
	return [
		x, y, velocity, remainder, facing, grounded, has_dash, dash_left, grace, steer_lock,
		dash_rest, can_cut, jump_wish, now, held, stamps, timers,
	]


func resume(state: Array) -> void:
	x = state[0]
	y = state[1]
	velocity = state[2]
	remainder = state[3]
	facing = state[4]
	grounded = state[5]
	has_dash = state[6]
	dash_left = state[7]
	grace = state[8]
	steer_lock = state[9]
	dash_rest = state[10]
	can_cut = state[11]
	jump_wish = state[12]
	now = state[13]
	held = state[14]
	stamps = state[15]
	timers = state[16]


## Whether she is anywhere that it has a map of.
func is_charted() -> bool:
	return x >= 0 and x <= _chart.size.x and y > 32 - Chart.MARGIN.y and y <= _abyss


func is_on_plank() -> bool:
	return _plank[_origin + y * _stride + x] != 0


## Whether a press of jump on the next tick might be honoured at once.
func may_jump() -> bool:
	if grounded or grace > 1:
		return true
	var at := _origin + y * _stride + x
	if _solid[at - 2] == Chart.SOLID or _solid[at + 2] == Chart.SOLID:
		return true
	return not _blocks[(y + Chart.MARGIN.y >> 5) * _columns + (x >> 5)].is_empty()


## Plays one tick with those `Controls` keys held.
func step(keys: int) -> int:
	now += 1
	var pressed := keys & ~held
	held = keys
	var blocks := _blocks[(y + Chart.MARGIN.y >> 5) * _columns + (x >> 5)]
	_is_near = false
	if blocks and not _tick_blocks(blocks):
		return Outcome.LOST

	var steer := (keys >> 1 & 1) - (keys & 1)
	if grounded:
		grace = Pip.GRACE_TICKS
	elif grace > 0:
		grace -= 1
	if steer_lock > 0:
		steer_lock -= 1
	if dash_rest > 0:
		dash_rest -= 1
	if jump_wish > 0:
		jump_wish -= 1
	if pressed:
		if pressed & Controls.JUMP:
			jump_wish = Pip.BUFFER_TICKS + 1
		if pressed & Controls.DASH and has_dash and dash_rest == 0:
			if steer != 0:
				facing = steer
			has_dash = false
			dash_left = Pip.DASH_TICKS
			dash_rest = Pip.DASH_REST_TICKS
			can_cut = false
	var at := _origin + y * _stride + x
	var is_dashing := dash_left > 0
	if is_dashing:
		dash_left -= 1
		velocity = Vector2(facing * (Pip.DASH if dash_left > 0 else Pip.RUN), 0)
	else:
		if steer_lock == 0:
			if steer != 0:
				facing = steer
			var grip := Pip.GRIP * TICK if grounded else Pip.AIR_GRIP * TICK
			velocity.x = move_toward(velocity.x, steer * Pip.RUN, grip)
		var top := Pip.TOP_FALL
		if not grounded and steer != 0 and velocity.y >= 0.0:
			if _solid[at + facing] == Chart.SOLID or (_is_near and _meets(x + facing, y)):
				top = Pip.SLIDE
		velocity.y = minf(velocity.y + Pip.GRAVITY * TICK, top)
		if can_cut and velocity.y < 0.0 and keys & Controls.JUMP == 0:
			velocity.y *= Pip.JUMP_CUT
			can_cut = false
		if jump_wish > 0:
			_jump(keys)
			at = _origin + y * _stride + x

	var belt := 0.0
	if grounded and _belt[at] != 0:
		belt = _chart.belt_speeds[_belt[at] - 1]
	remainder.x += (velocity.x + belt) * TICK
	var pixels := roundi(remainder.x)
	if pixels != 0:
		remainder.x -= pixels
		if not _is_near and _solid[at + pixels] == 0:
			x += pixels
		elif not _move_x(pixels, is_dashing):
			velocity.x = 0.0
		at = _origin + y * _stride + x
	remainder.y += velocity.y * TICK
	pixels = roundi(remainder.y)
	if pixels != 0:
		remainder.y -= pixels
		# Tiles are too thick to pass through, and planks lie only where one row meets the next.
		var is_plain := not _is_near and (pixels < 0 or (y + 6 >> 4) == (y + 6 + pixels >> 4))
		if is_plain and _solid[at + pixels * _stride] == 0:
			y += pixels
		elif not _move_y(pixels):
			velocity.y = 0.0
		at = _origin + y * _stride + x
	grounded = velocity.y >= 0.0 and (
			_solid[at + _stride] != 0 or _plank[at] != 0 or (_is_near and _meets(x, y + 1)))
	if grounded:
		velocity.y = 0.0
		if dash_left == 0:
			has_dash = true

	if _deadly[at] != 0 or y > _abyss or y < 16 - Chart.MARGIN.y:
		return Outcome.LOST
	var things := _things[(y + Chart.MARGIN.y >> 5) * _columns + (x >> 5)]
	return _touch(things) if things else Outcome.ALIVE


func _jump(keys: int) -> void:
	var at := _origin + y * _stride + x
	if keys & Controls.DOWN and _plank[at] != 0 and _fits(x, y + 1):
		y += 1
	elif grace > 0:
		velocity.y = -Pip.JUMP
		can_cut = true
	else:
		if _solid[at + facing * 2] == Chart.SOLID or (_is_near and _meets(x + facing * 2, y)):
			facing = -facing
		elif _solid[at - facing * 2] != Chart.SOLID and not (_is_near and _meets(x - facing * 2, y)):
			return
		velocity = Vector2(facing * Pip.WALL_JUMP.x, -Pip.WALL_JUMP.y)
		steer_lock = Pip.WALL_JUMP_TICKS
		can_cut = true
	grounded = false
	grace = 0
	jump_wish = 0


func _move_x(pixels: int, is_dashing: bool) -> bool:
	var way := signi(pixels)
	if _fits(x + pixels, y):
		x += pixels
		return true
	for _pixel in absi(pixels):
		if _fits(x + way, y):
			x += way
		elif not is_dashing or not _slip(0, -1, way, 0):
			return false
	return true


func _move_y(pixels: int) -> bool:
	if pixels > 0:
		var is_clear := _fits(x, y + pixels)
		for _pixel in pixels:
			if _plank[_origin + y * _stride + x] != 0 or not (is_clear or _fits(x, y + 1)):
				return false
			y += 1
	elif _fits(x, y + pixels):
		y += pixels
	else:
		for _pixel in -pixels:
			if _fits(x, y - 1):
				y -= 1
			elif velocity.y >= 0.0 or not (_slip(facing, 0, 0, -1) or _slip(-facing, 0, 0, -1)):
				return false
	return true


func _slip(aside_x: int, aside_y: int, on_x: int, on_y: int) -> bool:
	for pixels in range(1, Pip.CORNER + 1):
		var to_x := x + aside_x * pixels
		var to_y := y + aside_y * pixels
		if not _fits(to_x, to_y):
			return false
		if _fits(to_x + on_x, to_y + on_y):
			x = to_x + on_x
			y = to_y + on_y
			return true
	return false


func _fits(at_x: int, at_y: int) -> bool:
	return _solid[_origin + at_y * _stride + at_x] == 0 and not (_is_near and _meets(at_x, at_y))


func _meets(at_x: int, at_y: int) -> bool:
	var point := Rect2(at_x, at_y, 0, 0)
	for area in _near:
		if area.intersects(point):
			return true
	return false


## Returns false if she is crushed.
func _tick_blocks(blocks: Array) -> bool:
	_near.clear()
	var reach := Rect2(x - 12, y - 12, 24, 24)
	for block: Thing in blocks:
		var area := block.area
		if block.kind == Kind.LIFT:
			area.position += block.path[now - 1]
			if not area.intersects(reach):
				continue
			var gap := block.path[now] - block.path[now - 1]
			for pixel in int(absf(gap.x) + absf(gap.y)):
				var way := Vector2(signf(gap.x), 0) if pixel < absf(gap.x) else Vector2(0, signf(gap.y))
				var is_carrying := grounded and _is_riding(area)
				area.position += way
				var is_pushing := area.intersects(Rect2(x, y, 0, 0))
				if not is_pushing and not is_carrying:
					continue
				if _fits(x + int(way.x), y + int(way.y)) and not (way.y > 0 and is_on_plank()):
					x += int(way.x)
					y += int(way.y)
				elif is_pushing:
					return false
		else:
			var gives_way := timers[block.slot]
			if gives_way == NEVER:
				if grounded and _is_riding(area):
					_set_timer(block.slot, now + Crumble.HOLD_TICKS - 1)
			elif now >= gives_way:
				if now < gives_way + Crumble.GONE_TICKS or area.intersects(Rect2(x, y, 0, 0)):
					continue
				_set_timer(block.slot, NEVER)
			if not area.intersects(reach):
				continue
		_near.append(area)
	_is_near = not _near.is_empty()
	return true


func _is_riding(area: Rect2) -> bool:
	return y == area.position.y and x > area.position.x and x < area.end.x


func _touch(things: Array) -> int:
	var point := Rect2(x, y, 0, 0)
	for thing: Thing in things:
		if thing.kind == Kind.SAW:
			# With a hair to spare, as its path is not foreseen to the last bit.
			var body := Rect2(point.position - _half, _half * 2.0)
			if Saw.cuts(thing.path[now], body, Saw.RADIUS + 0.01):
				return Outcome.LOST
		elif thing.kind == Kind.SHOTS:
			for area: Rect2 in thing.volleys[now]:
				if area.intersects(point):
					return Outcome.LOST
		elif thing.kind == Kind.BEETLE:
			var area := Rect2(thing.area.position + thing.path[now], thing.area.size)
			if timers[thing.slot] == NEVER and area.intersects(point):
				if velocity.y <= 0.0 or y > area.position.y + Beetle.BACK:
					return Outcome.LOST
				_set_timer(thing.slot, now)
				_bounce(Beetle.BOUNCE)
		elif thing.area.intersects(point):
			match thing.kind:
				Kind.FAN:
					if dash_left == 0 and velocity.y > -Fan.TOP_SPEED:
						velocity.y = maxf(velocity.y - Fan.PUSH * TICK, -Fan.TOP_SPEED)
				Kind.SPRING:
					if velocity.y >= 0.0:
						_bounce(Spring.THROW)
				Kind.FEATHER:
					if not has_dash and now >= timers[thing.slot]:
						has_dash = true
						_set_timer(thing.slot, now + Feather.GONE_TICKS)
				Kind.STAMP:
					stamps &= ~(1 << thing.slot)
				Kind.OFFICE:
					return Outcome.DELIVERED
	return Outcome.ALIVE


func _bounce(speed: float) -> void:
	velocity.y = -speed
	dash_left = 0
	has_dash = true
	grounded = false
	grace = 0
	can_cut = false
	jump_wish = 0


func _set_timer(slot: int, tick: int) -> void:
	timers = timers.duplicate()
	timers[slot] = tick


func _learn(prop: Prop, wanted: Array[Stamp], span: int) -> void:
	var thing := Thing.new()
	thing.area = _chart.around(prop.box())
	thing.slot = timers.size()
	var bounds := thing.area
	if prop is Lift or prop is Saw or prop is Beetle:
		thing.path = prop.forecast(span)
		thing.area = _chart.around(prop.extent)
		for point in thing.path:
			bounds = bounds.merge(Rect2(thing.area.position + point, thing.area.size))
	if prop is Lift:
		thing.kind = Kind.LIFT
		lifts.append(thing)
	elif prop is Crumble:
		thing.kind = Kind.CRUMBLE
		timers.append(prop.ticks_to_give_way() if prop.is_disturbed() else NEVER)
	elif prop is Saw:
		thing.kind = Kind.SAW
	elif prop is Beetle:
		thing.kind = Kind.BEETLE
		timers.append(NEVER if prop.alive else 0)
	elif prop is Feather:
		thing.kind = Kind.FEATHER
		timers.append(prop.ticks_to_return())
	elif prop is Cannon or prop is Shot:
		thing.kind = Kind.SHOTS
		bounds = _learn_shots(thing, prop, span)
	elif prop is Spring:
		thing.kind = Kind.SPRING
	elif prop is Fan:
		thing.kind = Kind.FAN
	elif prop is Office:
		thing.kind = Kind.OFFICE
	elif prop is Stamp and wanted.has(prop):
		thing.kind = Kind.STAMP
		thing.slot = wanted.find(prop)
	else:
		return
	if prop is Lift or prop is Crumble:
		_file(thing, bounds.grow(12), _blocks)
	else:
		_file(thing, bounds.grow(1), _things)


## Returns the bounds of their flight.
func _learn_shots(thing: Thing, source: Prop, span: int) -> Rect2:
	var box := source.box()
	var range_left := Shot.RANGE
	var launches := [0]
	if source is Cannon:
		var shot: Shot = Cannon.SHOT.instantiate()
		box = Rect2(source.muzzle() + shot.extent.position, shot.extent.size)
		shot.free()
		launches = range(source.ticks_to_fire(), span, source.ticks)
	else:
		range_left = source.range_left()
	var flight: Array[Rect2] = []
	while flight.is_empty() or (range_left >= 0.0 and not source.stage.terrain.is_solid(box)):
		flight.append(_chart.around(box))
		box.position.x += source.heading * Shot.SPEED
		range_left -= Shot.SPEED
	for _tick in span + 1:
		thing.volleys.append([])
	for launch: int in launches:
		for age in mini(flight.size(), span - launch):
			thing.volleys[launch + age].append(flight[age])
	return flight[0].merge(flight[-1])


func _file(thing: Thing, bounds: Rect2, squares: Array[Array]) -> void:
	var first := Vector2i(bounds.position) + Vector2i(0, Chart.MARGIN.y)
	var last := Vector2i(bounds.end) + Vector2i(0, Chart.MARGIN.y)
	for row in range(first.y >> 5, (last.y >> 5) + 1):
		for column in range(maxi(first.x >> 5, 0), mini((last.x >> 5) + 1, _columns)):
			squares[row * _columns + column].append(thing)
