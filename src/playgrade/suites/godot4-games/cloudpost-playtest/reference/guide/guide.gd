class_name Guide
extends RefCounted
## Works Pip's controls for the player, as far as the next mailbox or the post office.

## A mailbox must be further to her right than this to be the next.
const BEYOND := 16.0

var is_on := false
## What it holds on this tick.
var keys := 0

var _stage: Round
var _plan := PackedByteArray()
var _next := 0


func _init(stage: Round) -> void:
	_stage = stage


## Before anything moves, given what the player has just pressed.
func tick(presses: int) -> void:
	var is_hunt := Input.is_action_just_pressed("hunt")
	if is_hunt or Input.is_action_just_pressed("guide"):
		_plan = PackedByteArray() if is_on else _find_way(is_hunt)
		_next = 0
		is_on = true
	if presses != 0 or _next >= _plan.size():
		is_on = false
	if is_on:
		keys = _plan[_next]
		_next += 1


func _find_way(is_hunt: bool) -> PackedByteArray:
	var goal := _goal()
	var stamps: Array[Rect2] = []
	if is_hunt:
		stamps = _stamps_before(goal)
	return Planner.new(_stage, goal, stamps).find()


## Those that wait between that goal and the mailbox before it.
func _stamps_before(goal: Prop) -> Array[Rect2]:
	var left := 0.0
	for prop in _stage.props:
		if prop is Mailbox and prop.position.x < goal.position.x:
			left = maxf(left, prop.position.x)
	var stamps: Array[Rect2] = []
	for prop in _stage.props:
		var x := prop.position.x
		if prop is Stamp and prop.is_waiting() and x > left and x < goal.position.x:
			stamps.append(prop.box())
	return stamps


func _goal() -> Prop:
	var goal: Prop = _stage.get_node("Props/Office")
	for prop in _stage.props:
		var x := prop.position.x
		if prop is Mailbox and x > _stage.pip.position.x + BEYOND and x < goal.position.x:
			goal = prop
	return goal
