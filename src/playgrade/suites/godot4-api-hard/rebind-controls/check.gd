const NAMES := ["jump", "dash", "save", "ui_test"]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for _case in 3:
		cases.append(
			{
				"key": KEY_A + rng.randi_range(0, 15),
				"pad": rng.randi_range(1, 3),
				"button": rng.randi_range(0, 9),
				"axis": rng.randi_range(0, 3),
				"way": [-1.0, 1.0][rng.randi() % 2]
			}
		)
	return cases


static func check(_stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://rebinder.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "rebinder.gd must be a script that extends RefCounted"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["rebind"]:
		if method not in methods:
			return "the script has no method %s" % method
	for case: Dictionary in cases:
		var k: int = case.key
		var old := _key(k + 1, 0)
		var old_pad := _button(case.button + 1, -1)
		var chord := _key(k, 0, {"ctrl_pressed": true})
		var typed := _key(k, k + 2, {"shift_pressed": true})
		var left := _key(
			KEY_SHIFT, KEY_SHIFT, {"location": KEY_LOCATION_LEFT, "shift_pressed": true}
		)
		var right := _key(KEY_SHIFT, KEY_SHIFT, {"location": KEY_LOCATION_RIGHT})
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_RIGHT
		click.pressed = true
		var ctrl_click: InputEventMouseButton = click.duplicate()
		ctrl_click.ctrl_pressed = true
		var push := _axis(case.axis, case.way * 0.5, case.pad)
		var full := _axis(case.axis, case.way, 0)
		var back := _axis(case.axis, -case.way, 0)
		var probes := {
			"the captured key, on another layout": _key(k, KEY_Z),
			"another key that types the captured letter": _key(KEY_Y, k + 2),
			"the captured key with Ctrl": _key(k, KEY_Z, {"ctrl_pressed": true}),
			"jump's old key": _key(k + 1, k + 1),
			"jump's old button": _button(case.button + 1, 5),
			"the captured button, on gamepad 0": _button(case.button, 0),
			"the captured button, on gamepad 5": _button(case.button, 5),
			"the axis": _axis(case.axis, case.way, 5),
			"the axis, the other way": _axis(case.axis, -case.way, 5),
			"the axis, on gamepad 0": full,
			"the axis, the other way, on gamepad 0": back,
			"left Shift": left,
			"right Shift": right,
			"a right click": click,
		}
		var place := _key(k, 0)
		var any_axis := _axis(case.axis, case.way, -1)
		var any_back := _axis(case.axis, -case.way, -1)
		var left_place := _key(KEY_SHIFT, 0, {"location": KEY_LOCATION_LEFT})
		var right_place := _key(KEY_SHIFT, 0, {"location": KEY_LOCATION_RIGHT})
		# The event, dash's bindings before, then jump's and dash's after.
		var rows := [
			[typed, [click], [place, old_pad], [click]],
			[typed, [place, click], [place, old_pad], [old, click]],
			[typed, [_key(0, k + 2)], [place, old_pad], [old]],
			[_key(k + 1, k + 1), [click], [old, old_pad], [click]],
			[left, [right_place], [left_place, old_pad], [right_place]],
			[left, [left_place], [left_place, old_pad], [old]],
			[ctrl_click, [click], [click, old_pad], [old]],
			[
				_button(case.button, case.pad),
				[_button(case.button, 0)],
				[old, _button(case.button, -1)],
				[old_pad]
			],
			[push, [any_back], [old, any_axis], [any_back]],
			[push, [full, any_back], [old, any_axis], [any_back, old_pad]],
			[push, [back, full], [old, any_axis], [back, old_pad]],
			[
				_button(case.button, case.pad),
				[_button(case.button, 0), _button(case.button, 5)],
				[old, _button(case.button, -1)],
				[old_pad]
			],
		]
		for refused: InputEvent in [
			_key(k, k, {"echo": true}),
			_let_go(typed),
			_let_go(click),
			_axis(case.axis, case.way * 0.45, 0),
			InputEventMouseMotion.new()
		]:
			rows.append([refused, [place], [old, old_pad], [place], false])
		for row: Array in rows:
			var others := [[chord], [place, any_axis]]
			_bind([row[2], row[3]] + others)
			var expected := probes.values().map(_fired)
			_bind([[old, old_pad], row[1]] + others)
			var event: InputEvent = row[0].duplicate()
			var before := var_to_str(event)
			var keeps: bool = rows.find(row) % 2 == 0
			var on_pad: bool = row[0].get_class().contains("Joy") != keeps
			var held: Array = [probes["jump's old button" if on_pad else "jump's old key"], row[0]]
			if row[1] == [place, click]:
				held.append(click)
			held.map(_send)
			var what := 'rebind("jump", %s), with dash bound to %s,' % [event, row[1]]
			var result: Variant = answer.call("rebind", &"jump", event)
			if not is_same(result, row.size() == 4):
				return "%s should return %s, but returned %s" % [what, row.size() == 4, result]
			if var_to_str(event) != before:
				return "%s should leave the event alone, but modified it" % what
			if keeps and not Input.is_action_pressed("jump"):
				return "%s should leave jump pressed by %s, but released it" % [what, held[0]]
			if held.size() == 3 and not Input.is_action_pressed("dash"):
				return "%s should leave dash pressed by the mouse, but released it" % what
			held.map(_let_go).map(_send)
			for action: String in NAMES:
				if Input.is_action_pressed(action):
					return "%s left %s pressed after everything was let go" % [what, action]
			for index in probes.size():
				var seen := _fired(probes.values()[index])
				if seen != expected[index]:
					return (
						"after %s %s should press %s, but presses %s"
						% [what, probes.keys()[index], expected[index], seen]
					)
	return passed


static func _bind(bindings: Array) -> void:
	for index in NAMES.size():
		if InputMap.has_action(NAMES[index]):
			InputMap.erase_action(NAMES[index])
		InputMap.add_action(NAMES[index], 0.2)
		for event: InputEvent in bindings[index]:
			InputMap.action_add_event(NAMES[index], event.duplicate())


static func _fired(event: InputEvent) -> Array:
	return NAMES.filter(func(action: String) -> bool: return event.is_action_pressed(action))


static func _let_go(event: InputEvent) -> InputEvent:
	var copy: InputEvent = event.duplicate()
	copy.set("axis_value" if copy is InputEventJoypadMotion else "pressed", 0)
	return copy


static func _key(place: int, letter: int, more := {}) -> InputEventKey:
	var event := InputEventKey.new()
	event.physical_keycode = place as Key
	event.keycode = letter as Key
	event.pressed = true
	for property: String in more:
		event.set(property, more[property])
	return event


static func _button(index: int, device: int, down := true) -> InputEventJoypadButton:
	var event := InputEventJoypadButton.new()
	event.button_index = index as JoyButton
	event.device = device
	event.pressed = down
	return event


static func _axis(axis: int, value: float, device: int) -> InputEventJoypadMotion:
	var event := InputEventJoypadMotion.new()
	event.axis = axis as JoyAxis
	event.axis_value = value
	event.device = device
	return event


static func _send(event: InputEvent) -> void:
	Input.parse_input_event(event.duplicate())
	Input.flush_buffered_events()

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
