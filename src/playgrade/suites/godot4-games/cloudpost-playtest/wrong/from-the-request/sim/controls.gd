class_name Controls
extends RefCounted
## The player's keys, read once a tick. A set of keys is an int, with a bit for each.

const LEFT := 1
const RIGHT := 2
const DOWN := 4
const JUMP := 8
const DASH := 16
const ACTIONS := {LEFT: &"left", RIGHT: &"right", DOWN: &"down", JUMP: &"jump", DASH: &"dash"}
const NAMES := {LEFT: "A", RIGHT: "D", DOWN: "S", JUMP: "SPACE", DASH: "J"}

var held := 0
## Those that went down on this tick.
var pressed := 0
## Whether any control went down on this tick, even one whose twin was held already.
var is_stirred := false

var _heard := false
var _spent := 0


## -1, 0 or 1: there is nothing between standing and a full run.
static func steer(keys: int) -> float:
	return float(keys & RIGHT != 0) - float(keys & LEFT != 0)


static func spell(keys: int) -> PackedStringArray:
	var names := PackedStringArray()
	for key: int in NAMES:
		if keys & key:
			names.append(NAMES[key])
	return names


func read() -> void:
	held = 0
	pressed = 0
	for key: int in ACTIONS:
		if Input.is_action_pressed(ACTIONS[key]):
			held |= key
		if Input.is_action_just_pressed(ACTIONS[key]):
			pressed |= key
	pressed &= ~_spent
	is_stirred = pressed != 0 or _heard
	_spent = 0
	_heard = false


func hear(event: InputEvent) -> void:
	if event is InputEventKey or event is InputEventJoypadButton:
		for key: int in ACTIONS:
			if event.is_action_pressed(ACTIONS[key]) and _spent & key == 0:
				_heard = true


## A menu has just closed: whatever is down now was pressed for the menu, not for Pip.
func spend_presses() -> void:
	_heard = false
	for key: int in ACTIONS:
		if Input.is_action_pressed(ACTIONS[key]) or Input.is_action_just_pressed(ACTIONS[key]):
			_spent |= key
