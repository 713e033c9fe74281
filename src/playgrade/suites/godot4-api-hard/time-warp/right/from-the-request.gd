extends Node
## Owns the engine's time scale, for hit-stops and slow motion.

## An effect has run its course. This is not emitted for one that was cancelled.
signal ended(id: int)


# Measures each frame's unscaled length, which `delta` cannot give at a time scale of 0.
# It has a process mode of its own, so it follows the tree's pause and nothing else.
class FrameClock extends Timer:
	signal stepped(seconds: float)
	signal pause_toggled

	const SPAN := 4096.0

	func _init() -> void:
		process_mode = Node.PROCESS_MODE_PAUSABLE
		process_priority = -1_000_000
		ignore_time_scale = true
		wait_time = SPAN
		autostart = true

	func _process(_delta: float) -> void:
		var seconds := 0.0 if is_stopped() else SPAN - time_left
		start(SPAN)
		stepped.emit(seconds)

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PAUSED or what == NOTIFICATION_UNPAUSED:
			pause_toggled.emit()


class Effect:
	var scale := 1.0
	var hold := 0.0
	var recover := 0.0
	var age := 0.0
	var first_frame := 0

	func value() -> float:
		if age <= hold or first_frame == Engine.get_process_frames():
			return scale
		if age >= hold + recover:
			return 1.0
		return lerpf(scale, 1.0, (age - hold) / recover)

	func overrun() -> float:
		return age - hold - recover


var _effects := {} # Id -> Effect.
var _last_id := 0
var _speed := 1.0
var _in_charge := false
# While `ended` is emitted, how late that is. An effect that a listener starts takes this
# over, so that rounding to whole frames does not build up along a chain of effects.
var _carry := 0.0


func _init() -> void:
	var clock := FrameClock.new()
	clock.stepped.connect(_advance)
	clock.pause_toggled.connect(_update_time_scale)
	add_child(clock, false, Node.INTERNAL_MODE_FRONT)


func _enter_tree() -> void:
	_in_charge = true
	_update_time_scale()


func _exit_tree() -> void:
	_in_charge = false
	Engine.time_scale = 1.0


## Holds [param scale] for [param hold] unscaled seconds, then rises to 1 over
## [param recover] more. Returns the effect's id.
func warp(scale: float, hold: float, recover: float) -> int:
	var effect := Effect.new()
	effect.scale = clampf(scale, 0.0, 1.0)
	effect.hold = maxf(hold, 0.0)
	effect.recover = maxf(recover, 0.0)
	effect.age = _carry
	effect.first_frame = Engine.get_process_frames()
	_last_id += 1
	_effects[_last_id] = effect
	_update_time_scale()
	return _last_id


## Removes an effect, if it is running, with no signal.
func cancel(id: int) -> void:
	if _effects.erase(id):
		_update_time_scale()


## Sets the player's game speed.
func set_speed(speed: float) -> void:
	_speed = maxf(speed, 0.0)
	_update_time_scale()


func _advance(seconds: float) -> void:
	var due: Array[int] = []
	for id: int in _effects:
		var effect: Effect = _effects[id]
		if effect.first_frame == Engine.get_process_frames():
			continue # This frame's time had passed before the effect began.
		effect.age += seconds
		if effect.overrun() >= -seconds * 0.5: # It ends in the nearest frame.
			due.append(id)
	due.sort_custom(_ends_before)
	_update_time_scale()

	for id in due:
		var effect: Effect = _effects.get(id)
		if effect == null:
			continue # A listener has cancelled it.
		_effects.erase(id)
		_update_time_scale()
		_carry = minf(effect.overrun(), seconds)
		ended.emit(id)
		_carry = 0.0


func _ends_before(a: int, b: int) -> bool:
	var lead: float = _effects[a].overrun() - _effects[b].overrun()
	return a < b if lead == 0.0 else lead > 0.0


func _update_time_scale() -> void:
	if not _in_charge:
		return
	if get_tree().paused:
		Engine.time_scale = 1.0
		return
	var lowest := 1.0
	for effect: Effect in _effects.values():
		lowest = minf(lowest, effect.value())
	Engine.time_scale = _speed * lowest
