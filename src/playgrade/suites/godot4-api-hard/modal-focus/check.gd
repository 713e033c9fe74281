static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [{"buttons": rng.randi_range(3, 5), "start": rng.randi_range(0, 2)}]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://dialog_stack.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "dialog_stack.gd must be a script that extends Node"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["open", "close"]:
		if method not in methods:
			return "the script has no method %s" % method
	var case: Dictionary = cases[0]
	var window := stage.get_window()
	window.size = Vector2i(1000, 1000)
	var screen := _add(stage, Control.new(), "Screen", Vector2.ZERO)
	screen.process_mode = Node.PROCESS_MODE_ALWAYS
	var behind := []
	for index in 3:
		behind.append(_add(screen, Button.new(), "Behind%d" % index, Vector2(300, index * 400)))
	behind[1].focus_behavior_recursive = Control.FOCUS_BEHAVIOR_ENABLED
	_add(screen, SpinBox.new(), "Spin", Vector2(100, 210))
	var dialogs := []
	var buttons := []
	for index in 3:
		var dialog := _add(
			dialogs[0] if index == 1 else screen,
			Control.new(),
			"Dialog%d" % index,
			Vector2(300, 100) if index != 1 else Vector2(200, 0)
		)
		_add(dialog, Label.new(), "Title", Vector2.ZERO)
		var box := _add(dialog, Control.new(), "Folded", Vector2.ZERO)
		_add(box, Button.new(), "Hidden", Vector2.ZERO)
		box.hide()
		_add(dialog, Button.new(), "Disabled", Vector2.ZERO).set("disabled", true)
		_add(dialog, Button.new(), "ClickOnly", Vector2(0, -40)).focus_mode = Control.FOCUS_CLICK
		buttons.append([])
		for row: int in case.buttons:
			buttons[-1].append(
				_add(dialog, Button.new(), "D%dButton%d" % [index, row], Vector2(0, 40 + row * 40))
			)
		buttons[-1].append(_add(dialog, HSlider.new(), "D%dSlider" % index, Vector2(0, 260)))
		dialog.hide()
		dialogs.append(dialog)
	buttons[0][1].focus_neighbor_right = behind[0].get_path()
	var node: Node = answer.new()
	stage.add_child(node)
	var visited := []
	window.gui_focus_changed.connect(func(control: Control) -> void: visited.append(control))
	var home: Control = behind[case.start]
	home.grab_focus()
	var kept: Array = behind + buttons[0]
	var settings := kept.map(_settings)
	# A move, its target, the control that should then be focused, and the top dialog.
	var steps := [
		["open", dialogs[0], buttons[0][0], 0],
		["add a button outside", screen, buttons[0][0], 0],
		["focus", buttons[0][2], buttons[0][2], 0],
		["open", dialogs[1], buttons[1][0], 1],
		["close", dialogs[1], buttons[0][2], 0],
		["hide", buttons[0][2], buttons[0][0], 0],
		["focus", buttons[0][1], buttons[0][1], 0],
		["open", dialogs[2], buttons[2][0], 2],
		["queue_free", buttons[2][0], buttons[2][1], 2],
		["hide", buttons[0][1], buttons[2][1], 2],
		["close", dialogs[2], buttons[0][0], 0],
		["open", dialogs[2], buttons[2][1], 2],
		["focus", buttons[2][2], buttons[2][2], 2],
		["close", dialogs[0], buttons[2][2], 2],
		["make unfocusable", behind[(case.start + 1) % 3], buttons[2][2], 2],
		["queue_free", dialogs[2], home, -1],
		["open", dialogs[0], buttons[0][0], 0],
		["close", dialogs[0], home, -1],
	]
	var told := []
	await _wait(stage, 2)
	for step: Array in steps:
		var target: Control = step[1]
		stage.get_tree().paused = told.size() >= 7
		told.append("%s %s" % [step[0], target.name])
		match step[0]:
			"open", "close":
				node.call(step[0], target)
			"focus":
				target.grab_focus()
			"add a button outside":
				_add(
					_add(stage, Control.new(), "Hud", Vector2.ZERO),
					Button.new(),
					"Toast",
					Vector2(300, 380)
				)
				_add(screen, Button.new(), "Late", Vector2(420, 180))
			"make unfocusable":
				target.focus_mode = Control.FOCUS_NONE
				settings[kept.find(target)][0] = Control.FOCUS_NONE
			_:
				target.call(step[0])
		await _wait(stage, 3)
		var what := (
			"after %s%s, " % [", ".join(told.slice(-4)), " (in a pause)" if told.size() > 7 else ""]
		)
		if step[0] in ["open", "close"] and target.is_visible() != (step[0] == "open"):
			return what + "the dialog's visibility should have changed, but has not"
		if window.gui_get_focus_owner() != step[2]:
			return (
				what
				+ (
					"%s should have the focus, but %s has"
					% [step[2].name, window.gui_get_focus_owner()]
				)
			)
		if step[3] >= 0:
			var problem := _navigate(dialogs[step[3]], buttons[step[3]], visited)
			if problem:
				return what + problem
			step[2].grab_focus()
			await _wait(stage, 1)
		else:
			for index in kept.size():
				if _settings(kept[index]) != settings[index]:
					return (
						what
						+ (
							"%s should have the focus settings %s, but has %s"
							% [kept[index].name, settings[index], _settings(kept[index])]
						)
					)
	visited.clear()
	for _press in 6:
		_tap(KEY_TAB)
	if behind[(case.start + 2) % 3] not in visited:
		return "with no dialog open, Tab should reach the other buttons, but reached %s" % [visited]
	return passed


static func _navigate(dialog: Control, all: Array, visited: Array) -> String:
	var usable := all.filter(
		func(item: Variant) -> bool: return is_instance_valid(item) and item.is_visible()
	)
	for key: int in [KEY_TAB, -KEY_TAB, KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT]:
		var label := ("Shift+" if key < 0 else "") + OS.get_keycode_string(absi(key))
		for start: Control in usable:
			start.grab_focus()
			visited.clear()
			var before: Variant = start.get("value")
			for _press in 10 if absi(key) == KEY_TAB else 2:
				_tap(key)
			for control: Control in visited:
				if not dialog.is_ancestor_of(control):
					return (
						"%s from %s should stay in %s, but focused %s"
						% [label, start.name, dialog.name, control]
					)
			if absi(key) == KEY_TAB and not usable.all(visited.has):
				return "%s should go round %s, but reached only %s" % [label, usable, visited]
			if (
				key == KEY_DOWN
				and start != usable[-1]
				and usable[usable.find(start) + 1] not in visited
			):
				return (
					"Down from %s should reach the control below, but reached %s"
					% [start.name, visited]
				)
			if key == KEY_RIGHT and start is HSlider and start.get("value") == before:
				return "Right should move the focused slider, but did not"
	return ""


static func _settings(control: Control) -> Array:
	return (
		[
			control.get_focus_mode(),
			control.get_focus_behavior_recursive(),
			control.get_focus_next(),
			control.get_focus_previous()
		]
		+ range(4).map(control.get_focus_neighbor)
	)


static func _tap(key: int) -> void:
	for down: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = absi(key) as Key
		event.physical_keycode = event.keycode
		event.shift_pressed = key < 0
		event.pressed = down
		Input.parse_input_event(event)
		Input.flush_buffered_events()


static func _add(parent: Node, control: Control, title: String, at: Vector2) -> Control:
	control.name = title
	control.position = at
	control.size = Vector2(80, 30)
	parent.add_child(control)
	return control


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
