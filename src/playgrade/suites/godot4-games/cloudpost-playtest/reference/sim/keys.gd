class_name Keys
extends RefCounted
## Sets of the controls that move Pip, a bit for each.

const LEFT := 1
const RIGHT := 2
const DOWN := 4
const JUMP := 8
const DASH := 16
const ACTIONS := {LEFT: &"left", RIGHT: &"right", DOWN: &"down", JUMP: &"jump", DASH: &"dash"}
const NAMES := {LEFT: "A", RIGHT: "D", DOWN: "S", JUMP: "SPACE", DASH: "J"}


static func held() -> int:
	return _such_that(Input.is_action_pressed)


static func just_pressed() -> int:
	return _such_that(Input.is_action_just_pressed)


static func towards(side: float) -> int:
	return 0 if side == 0.0 else RIGHT if side > 0.0 else LEFT


static func spell(keys: int) -> String:
	var words := ""
	for key: int in NAMES:
		if keys & key:
			words += " " + NAMES[key]
	return words


static func _such_that(test: Callable) -> int:
	var keys := 0
	for key: int in ACTIONS:
		if test.call(ACTIONS[key]):
			keys |= key
	return keys
