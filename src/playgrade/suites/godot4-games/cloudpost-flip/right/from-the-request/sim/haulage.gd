class_name Haulage
extends RefCounted
## Moves movers that touch one another, a pixel at a time and all at once, so that none is moved
## twice or ends up inside another.
##
## What is pushed must go, and pushes whatever is next in line. What is carried pushes nothing, and
## is left behind if anything is in its way. Riders are carried.

var _stage: Round
## How far each mover has gone to the right during this tick.
var _gone := {}


func _init(stage: Round) -> void:
	_stage = stage


func begin_tick() -> void:
	_gone.clear()


## Carries those movers a pixel. Returns whether any of them went.
func carry(movers: Array[Mover], direction: Vector2) -> bool:
	return not _haul([], movers, direction).is_empty()


## Moves that mover a pixel, with all that is in line ahead of it, unless any of them cannot go.
func shove(mover: Mover, direction: Vector2) -> bool:
	var line := _line_up([mover], direction)
	if not _jammed(line, direction).is_empty():
		return false
	_haul(line, [], direction)
	return true


## Moves a solid prop a pixel, whatever is in its way. What it squeezes is lost.
func drive(block: Prop, direction: Vector2) -> void:
	var riders := _stage.riders_of(block.box())
	block.position += direction
	block.is_solid = false
	var line := _line_up(_stage.movers_in(block.box()), direction)
	var squeezed := _jammed(line, direction)
	while not squeezed.is_empty():
		if squeezed.has(_stage.pip):
			_stage.lose_pip()
			riders.erase(_stage.pip)
		else:
			for strongbox: Strongbox in squeezed:
				strongbox.smash()
				riders.erase(strongbox)
		line = _line_up(_stage.movers_in(block.box()), direction)
		squeezed = _jammed(line, direction)
	_haul(line, riders, direction)
	block.is_solid = true


## Carries the strongboxes on belts, for that tick of the belts' running. They all keep one count,
## so that those side by side stay so.
func run_belts(tick: int) -> void:
	var due := {}
	for strongbox in _stage.strongboxes:
		if strongbox.is_here:
			var pace := strongbox.belt_speed() * Mover.TICK
			due[strongbox] = roundi(pace * tick) - roundi(pace * (tick - 1))
	for side: int in [-1, 1]:
		while true:
			var going: Array[Mover] = []
			for strongbox: Mover in due:
				if due[strongbox] * side > 0:
					due[strongbox] -= side
					going.append(strongbox)
			if going.is_empty():
				break
			carry(going, Vector2(side, 0))


## Those movers, and every one that they would push.
func _line_up(first: Array[Mover], direction: Vector2) -> Array[Mover]:
	var line := first.duplicate()
	var index := 0
	while index < line.size():
		_add_new(line, _ahead(line[index], direction))
		index += 1
	return line


## Those of a line that are up against something solid, with or without others between.
func _jammed(line: Array[Mover], direction: Vector2) -> Array[Mover]:
	var jammed: Array[Mover] = []
	for mover in line:
		if mover.is_barred(direction):
			jammed.append(mover)
	var index := 0
	while index < jammed.size():
		for behind in _ahead(jammed[index], -direction):
			if line.has(behind) and not jammed.has(behind):
				jammed.append(behind)
		index += 1
	return jammed


## Moves all of `pushed`, and all that can go of `carried` and the riders. Returns those that went.
func _haul(pushed: Array[Mover], carried: Array[Mover], direction: Vector2) -> Array[Mover]:
	var going := pushed.duplicate()
	_add_new(going, carried)
	var index := 0
	while index < going.size():
		if _takes_riders(going[index], direction):
			_add_new(going, _stage.riders_of(going[index].box()))
		index += 1
	# Leaving one behind may block another, or leave it with nothing to ride.
	var count := -1
	while count != going.size():
		count = going.size()
		for mover: Mover in going.duplicate():
			if pushed.has(mover):
				continue
			var is_borne := carried.has(mover) or _rides_any(mover, going, direction)
			if not is_borne or not _has_room(mover, going, direction):
				going.erase(mover)
	for mover: Mover in going:
		mover.position += direction
		_gone[mover] = _gone.get(mover, 0.0) + direction.x
	return going


## A strongbox on Pip's head sinks with her, but she goes out from under it.
func _takes_riders(mover: Mover, direction: Vector2) -> bool:
	return mover is Strongbox or direction == mover.footward()


## A rider across two does not go with each in turn, which would take it faster than either.
func _rides_any(mover: Mover, going: Array[Mover], direction: Vector2) -> bool:
	for support in mover.supports():
		var lead: float = (_gone.get(mover, 0.0) - _gone.get(support, 0.0)) * direction.x
		if going.has(support) and _takes_riders(support, direction) and lead <= 0.0:
			return true
	return false


func _has_room(mover: Mover, going: Array[Mover], direction: Vector2) -> bool:
	for other in _ahead(mover, direction):
		if not going.has(other):
			return false
	return not mover.is_barred(direction)


func _ahead(mover: Mover, direction: Vector2) -> Array[Mover]:
	return _stage.movers_in(mover.box(direction), mover)


func _add_new(list: Array[Mover], more: Array[Mover]) -> void:
	for mover in more:
		if not list.has(mover):
			list.append(mover)
