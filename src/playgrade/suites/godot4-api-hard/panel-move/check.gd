const STORIES := [
	"no focus",
	"a line edit",
	"a line edit that selects all",
	"a line edit after Enter",
	"a text edit",
	"a spin box"
]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 12:
		var poses := []
		for _pose in 3:
			poses.append(
				{
					"position": Vector2(rng.randi_range(0, 200), rng.randi_range(0, 200)),
					"size": Vector2(rng.randi_range(200, 500), rng.randi_range(200, 500)),
					"rotation": rng.randf_range(-1, 1),
					"scale": Vector2.ONE * rng.randf_range(0.5, 2),
					"pivot_offset": Vector2(rng.randi_range(0, 90), 40)
				}
			)
		cases.append(
			{
				"story": STORIES[index % 6],
				"poses": poses,
				"layered": index > 5,
				"digit": rng.randi_range(1, 9)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://panel_mover.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "panel_mover.gd must be a script that extends RefCounted"
	for case: Dictionary in cases:
		var layer := CanvasLayer.new()
		layer.transform = (
			Transform2D(0.3, Vector2(2, 2), 0, Vector2(40, 9)) if case.layered else Transform2D()
		)
		stage.add_child(layer)
		var frames: Array[Control] = [Control.new(), Control.new(), Control.new()]
		var panel := frames[2]
		panel.set_anchors_preset(
			Control.PRESET_FULL_RECT if case.layered else Control.PRESET_CENTER
		)
		for index in 3:
			[stage, layer, frames[0]][index].add_child(frames[index])
			for key: String in case.poses[index]:
				frames[index].set(key, case.poses[index][key])
		var line := LineEdit.new()
		var notes := TextEdit.new()
		var dial := SpinBox.new()
		var changes := []
		dial.value_changed.connect(func(value: float) -> void: changes.append(value))
		line.text = "Sir Robin"
		line.select_all_on_focus = "selects all" in case.story
		notes.text = "one\ntwo\nthree"
		[line, notes, dial].map(panel.add_child)
		await _wait(stage, 2)
		if "line" in case.story:
			line.grab_focus()
			await _wait(stage, 2)
			line.set_caret_column(2)
			line.select(2, 6)
			if "Enter" in case.story:
				_press(stage, KEY_ENTER)
		elif "text" in case.story:
			notes.grab_focus()
			notes.select(2, 3, 0, 1)
		elif "spin" in case.story:
			dial.get_line_edit().grab_focus()
			await _wait(stage, 2)
			dial.get_line_edit().select_all()
			_press(stage, KEY_0 + case.digit)
		await _wait(stage, 2)
		var want := _state(panel, line, notes, dial)
		var corners := _corners(panel)
		for parent: Control in [frames[1], frames[0]]:
			answer.call("move", panel, parent)
			await _wait(stage, 4)
			if panel.get_parent() != parent:
				return "the panel should be a child of the new parent, but is not"
			for index in 4:
				if not _corners(panel)[index].distance_to(corners[index]) <= 0.5:
					return (
						"the panel's corners should stay at %s, but are at %s"
						% [corners, _corners(panel)]
					)
			if panel.get_size().distance_to(case.poses[2].size) > 0.5:
				return (
					"the panel's size should stay %s, but is %s"
					% [case.poses[2].size, panel.get_size()]
				)
			var seen := _state(panel, line, notes, dial)
			for key: String in want:
				if seen[key] != want[key]:
					return (
						"with %s, %s should stay %s, but is %s"
						% [case.story, key, want[key], seen[key]]
					)
		if "spin" in case.story:
			changes.append("Enter")
			_press(stage, KEY_ENTER)
			await _wait(stage, 2)
			if changes != ["Enter", float(case.digit)]:
				return (
					"only Enter should confirm the typed %d, but the events were %s"
					% [case.digit, changes]
				)
		layer.free()
		frames[0].free()
	return passed


static func _corners(panel: Control) -> PackedVector2Array:
	var size := panel.get_size()
	return (
		panel.get_global_transform_with_canvas()
		* PackedVector2Array([Vector2.ZERO, Vector2(size.x, 0), size, Vector2(0, size.y)])
	)


static func _state(panel: Control, line: LineEdit, notes: TextEdit, dial: SpinBox) -> Dictionary:
	var state := {
		"the anchors and pivot": range(4).map(panel.get_anchor) + [panel.pivot_offset],
		"the focus": panel.get_viewport().gui_get_focus_owner(),
		"the spin box's value": dial.value,
		"the text edit's text, caret, selection and setting":
		[
			notes.text,
			notes.get_caret_line(),
			notes.get_caret_column(),
			notes.get_selected_text(),
			notes.deselect_on_focus_loss_enabled
		]
	}
	for box: LineEdit in [line, dial.get_line_edit()]:
		var title := "the line edit's " if box == line else "the spin box's "
		state[title + "text, caret and selection"] = [
			box.text, box.caret_column, box.get_selected_text()
		]
		state[title + "editing"] = box.is_editing()
		state[title + "settings"] = [box.select_all_on_focus, box.deselect_on_focus_loss_enabled]
	return state


static func _press(stage: Node2D, key: Key) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.unicode = 0 if key == KEY_ENTER else key
	event.pressed = true
	stage.get_viewport().push_input(event)


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
