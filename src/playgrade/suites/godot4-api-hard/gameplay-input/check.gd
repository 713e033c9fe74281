class Eater:
	extends Node
	var hungry := false

	func _input(_event: InputEvent) -> void:
		if hungry:
			get_viewport().set_input_as_handled()


class Field:
	extends Control
	var hungry := false

	func _gui_input(_event: InputEvent) -> void:
		if hungry:
			accept_event()


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [
		{
			"key": KEY_A + rng.randi_range(0, 20),
			"button": rng.randi_range(7, 9),
			"axis": rng.randi_range(2, 3),
			"pad": rng.randi_range(0, 3),
			"zone": rng.randf_range(0.22, 0.35)
		}
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://gameplay_input.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "gameplay_input.gd must be a script that extends Node"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["watch", "is_held"]:
		if method not in methods:
			return "the script has no method %s" % method
	var case: Dictionary = cases[0]
	var k: int = case.key
	var bindings := {
		"fire": [_key(k, 0), _key(k + 1, 0), _button(case.button, -1)],
		"save": [_key(k + 2, 0, {"ctrl_pressed": true})],
		"left": [_axis(case.axis, -1, -1)],
		"right": [_axis(case.axis, 1, -1)]
	}
	var events := {}
	for way: String in ["down", "up"]:
		var state := {"pressed": way == "down"}
		events["key " + way] = _key(k, k, state)
		events["key2 " + way] = _key(k + 1, k + 1, state)
		events["S " + way] = _key(k + 2, k + 2, state)
		events["button " + way] = _button(case.button, case.pad, way == "down")
		events["pad2 button " + way] = _button(case.button, case.pad + 1, way == "down")
	events["key repeat"] = _key(k, k, {"echo": true})
	events["Ctrl+S down"] = _key(k + 2, k + 2, {"ctrl_pressed": true})
	events["Shift+key up"] = _key(k, k, {"pressed": false, "shift_pressed": true})
	for value: float in [-0.9, -0.4, 0.0, 0.1, 0.4, 0.9]:
		events["stick %.1f" % value] = _axis(case.axis, value, case.pad)
	events["pad2 stick 0.1"] = _axis(case.axis, 0.1, case.pad + 1)
	var node: Node = answer.new()
	var field := Field.new()
	var eater := Eater.new()
	eater.process_mode = Node.PROCESS_MODE_ALWAYS
	for child: Node in [node, field, eater]:
		stage.add_child(child)
	field.focus_mode = Control.FOCUS_ALL
	field.grab_focus()
	for action: String in bindings:
		InputMap.add_action(action, case.zone)
		for event: InputEvent in bindings[action]:
			InputMap.action_add_event(action, event)
		node.call("watch", StringName(action))
	var heard := []
	node.connect("pressed", func(action: StringName) -> void: heard.append("+" + action))
	node.connect("released", func(action: StringName) -> void: heard.append("-" + action))
	# Each step is one frame's events, then the signals that they cause.
	var stories := [
		["key down>+fire", "key repeat>", "Shift+key up>-fire"],
		["key down,key up,key down,key up>+fire -fire +fire -fire"],
		["key down>+fire", "key2 down>", "key up>", "key2 up>-fire"],
		["button down>+fire", "pad2 button down>", "button up>", "pad2 button up>-fire"],
		["S down>", "S up>", "Ctrl+S down>+save", "S up>-save"],
		[
			"stick 0.1>",
			"stick 0.4>+right",
			"stick 0.9>",
			"pad2 stick 0.1>",
			"stick -0.4>-right +left",
			"stick 0.0>-left"
		],
		["key down>+fire", "pause>-fire", "resume>", "key repeat>", "key up>"],
		["stick 0.4>+right", "pause>-right", "resume>", "stick 0.9>", "stick 0.0>"],
		[
			"pause>",
			"stick 0.4>",
			"resume>",
			"stick 0.9>",
			"stick 0.1,stick 0.9>+right",
			"stick 0.0>-right"
		],
		["key down>+fire", "pause>-fire", "key up>", "resume>", "key down>+fire", "key up>-fire"],
	]
	for by: String in [" (consumed by a control)", " (consumed by another node)"]:
		stories += [
			["key down%s>" % by, "key repeat>", "key2 down>+fire", "key2 up>-fire", "key up>"],
			["key down>+fire", "key2 down%s>" % by, "key up%s>-fire" % by, "key2 up>"],
			[
				"key down>+fire",
				"key up%s,key down>-fire +fire" % by,
				"key up%s,key down%s>-fire" % [by, by],
				"key up>"
			],
			[
				"stick 0.4%s>" % by,
				"stick 0.9>",
				"stick -0.9>+left",
				"stick -0.4%s>" % by,
				"stick 0.1%s>-left" % by
			],
			[
				"stick 0.4%s,stick 0.9>" % by,
				"stick 0.0%s,stick 0.4>+right" % by,
				"stick 0.0>-right"
			],
		]
	await _wait(stage, 2)
	var held := {}
	for story: Array in stories:
		var told := []
		for step: String in story:
			heard.clear()
			told.append(step.get_slice(">", 0))
			for move: String in told[-1].split(","):
				eater.hungry = "another node" in move
				field.hungry = "a control" in move
				if move in ["pause", "resume"]:
					stage.get_tree().paused = move == "pause"
					continue
				_send(events[move.get_slice(" (", 0)])
				if "consumed" not in move and stage.get_viewport().is_input_handled():
					return "the event '%s' should be left unconsumed, but was consumed" % move
			await _wait(stage, 3)
			var expected := Array(step.get_slice(">", 1).split(" ", false))
			for action: String in bindings:
				var own := func(change: String) -> bool: return change.substr(1) == action
				if heard.filter(own) != expected.filter(own):
					return (
						"the last of the frames %s should signal %s (+ pressed, - released), but signalled %s"
						% [told, expected, heard]
					)
				for change: String in expected.filter(own):
					held[action] = change[0] == "+"
				var seen: Variant = node.call("is_held", StringName(action))
				if not is_same(seen, held.get(action, false)):
					return (
						"after %s, is_held(%s) should be %s, but is %s"
						% [told, action, held.get(action, false), seen]
					)
	return passed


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


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
