class_name Guide
extends RefCounted
## Stands between the player's keys and Pip. When called, it holds keys of its own instead.

enum Errand { NONE, MAILBOX, STAMPS }

## How many ticks it has for each errand, with a little to spare.
const TICKS := {Errand.MAILBOX: 590, Errand.STAMPS: 1190}
## How often it thinks again, should Pip not be where it foresaw.
const RETHINKS := 3

var is_playing := false
## The keys that Pip gets on this tick, whoever holds them.
var held := 0
var pressed := 0

var _stage: Round
var _chart: Chart
var _errand := Errand.NONE
var _goal: Prop
var _stamps: Array[Stamp] = []
var _keys := PackedByteArray()
var _places := PackedVector2Array()
var _step := 0
var _rethinks := 0


func _init(stage: Round) -> void:
	_stage = stage


## Every tick, before anything moves.
func tick() -> void:
	var controls := _stage.controls
	var asked := _errand_asked()
	if _errand == Errand.NONE:
		_errand = asked
	elif asked != Errand.NONE or controls.is_stirred:
		stop()
	# If it is called while she is away, it waits for her.
	if _errand != Errand.NONE and _stage.phase == Round.Phase.PLAYING:
		_keep_up()
	if is_playing:
		# As on a keyboard, a key is only pressed if it was not held a tick ago.
		pressed = _keys[_step] & ~held
		held = _keys[_step]
		_step += 1
	else:
		pressed = controls.pressed
		held = controls.held


func stop() -> void:
	is_playing = false
	_errand = Errand.NONE


func _errand_asked() -> Errand:
	if Input.is_action_just_pressed("guide_stamps"):
		return Errand.STAMPS
	return Errand.MAILBOX if Input.is_action_just_pressed("guide") else Errand.NONE


func _keep_up() -> void:
	if not is_playing:
		is_playing = true
		_rethinks = RETHINKS
		_choose_goal()
		_think()
	elif _rethinks > 0 and _stage.pip.position.round() != _places[_step]:
		_rethinks -= 1
		_think()
	if _step >= _keys.size():
		stop()


func _choose_goal() -> void:
	_goal = null
	var office: Prop
	for prop in _stage.props:
		if prop is Office:
			office = prop
		elif prop is Mailbox and prop.position.x > _stage.pip.position.x + Terrain.TILE:
			if _goal == null or prop.position.x < _goal.position.x:
				_goal = prop
	if _goal == null:
		_goal = office
	_stamps.clear()
	if _errand != Errand.STAMPS:
		return
	var from := 0.0
	for prop in _stage.props:
		if prop is Mailbox and prop.position.x < _goal.position.x:
			from = maxf(from, prop.position.x)
	for prop in _stage.props:
		if prop is Stamp and prop.position.x >= from and prop.position.x <= _goal.position.x:
			_stamps.append(prop)


func _think() -> void:
	if _chart == null:
		_chart = Chart.new(_stage)
	var wanted: Array[Stamp] = []
	for stamp in _stamps:
		if stamp.is_waiting():
			wanted.append(stamp)
	var ticks: int = TICKS[_errand]
	var rehearsal := Rehearsal.new(_stage, _chart, wanted, held, ticks)
	var start := rehearsal.save()
	_keys = Planner.new(_chart, rehearsal, _goal, wanted, ticks).plan()
	_step = 0
	rehearsal.resume(start)
	_places = PackedVector2Array([Vector2(rehearsal.x, rehearsal.y)])
	for keys in _keys:
		rehearsal.step(keys)
		_places.append(Vector2(rehearsal.x, rehearsal.y))
