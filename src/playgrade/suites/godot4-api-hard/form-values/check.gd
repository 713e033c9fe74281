const SIGNALS := {
	"Count": "value_changed",
	"Depth": "value_changed",
	"Volume": "value_changed",
	"Easy": "toggled",
	"Hard": "toggled",
	"Mode": "item_selected",
	"Title": "text_changed"
}
const STORIES := [
	"write read wait read",
	"hide write wait read write read show wait read",
	"focus write read wait leave wait read",
	"focus wait type read wait read leave wait read",
	"focus wait type write read wait leave wait read",
	"focus wait type wait write leave wait read",
	"focus write hide wait read show wait read",
	"focus wait write wait type read",
	"focus wait type leave read wait read",
	"focus wait type leave write wait read",
	"select write wait read",
	"write wait tick read"
]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for story: String in STORIES:
		cases.append(
			{"story": story, "number": rng.randi_range(2, 30), "typed": rng.randi_range(41, 120)}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://settings_form.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "VBoxContainer")
	):
		return "settings_form.gd must be a script that extends VBoxContainer"
	for case: Dictionary in cases:
		var form: Control = answer.new()
		var events := []
		var fields := _fill(form, events)
		stage.add_child(form)
		var box: LineEdit = fields.Count.get_line_edit()
		var want := {
			"Count": 0.0,
			"Depth": 0.0,
			"Volume": 0.0,
			"Easy": true,
			"Hard": false,
			"Mode": 9,
			"Title": "Untitled"
		}
		var done := []
		var typed := false
		await _wait(stage, 2)
		for step: String in case.story.split(" "):
			done.append(step)
			var focus := stage.get_viewport().gui_get_focus_owner()
			var problem := ""
			match step:
				"write":
					var number: float = case.number + done.size()
					var values := {
						"Count": number * 2,
						"Depth": number,
						"Volume": number,
						"Hard": true,
						"Mode": 0,
						"Title": "Untitled" if "select" in done else "Save %d" % number
					}
					want.merge(values.merged({"Easy": false}), true)
					typed = false
					events.clear()
					form.call("write", values)
				"read":
					var got: Variant = form.call("read")
					for key: String in want:
						var value: Variant = got.get(key) if got is Dictionary else null
						if type_convert(value, typeof(want[key])) != want[key] or value == null:
							problem = "%s should be read as %s, but is %s" % [key, want[key], value]
				"focus":
					box.grab_focus()
				"leave":
					fields.Volume.grab_focus()
				"type":
					box.select_all()
					_type(stage, str(case.typed))
					want.Count = minf(snappedf(case.typed, 2), 100)
					typed = true
				"select":
					fields.Title.grab_focus()
					fields.Title.set_caret_column(4)
					fields.Title.select(1, 4)
				"tick":
					fields.Easy.set_pressed(true)
					want.merge({"Easy": true, "Hard": false}, true)
					problem = (
						"" if events.size() == 2 else "two boxes should emit toggled, but did not"
					)
					events.clear()
				"hide", "show":
					form.set_visible(step == "show")
				"wait":
					await _wait(stage, 3)
					if not typed:
						problem = _shown(fields, want, form.is_visible())
			if events and not typed:
				problem = "no field should emit a signal, but %s did" % [events]
			if step in ["read", "write"] and stage.get_viewport().gui_get_focus_owner() != focus:
				problem = "the focus should stay where it is, but moved"
			if (
				"select" in done
				and (
					[fields.Title.get_caret_column(), fields.Title.get_selected_text()]
					!= [4, "nti"]
				)
			):
				problem = "the line edit should keep its caret and selection, but did not"
			if problem:
				return "after the steps %s, %s" % [", ".join(done), problem]
		form.free()
	return passed


static func _shown(fields: Dictionary, want: Dictionary, visible: bool) -> String:
	var seen := {
		"Count": fields.Count.value,
		"Depth": fields.Depth.value,
		"Volume": fields.Volume.value,
		"Easy": fields.Easy.button_pressed,
		"Hard": fields.Hard.button_pressed,
		"Mode": fields.Mode.get_selected_id(),
		"Title": fields.Title.text
	}
	if seen != want:
		return "the fields should hold %s, but hold %s" % [want, seen]
	for key: String in ["Count", "Depth"] if visible else []:
		if fields[key].get_line_edit().text.to_float() != want[key]:
			return (
				"%s should show %s, but shows %s"
				% [key, want[key], fields[key].get_line_edit().text]
			)
	return ""


static func _type(stage: Node2D, text: String) -> void:
	for digit in text:
		var event := InputEventKey.new()
		event.unicode = digit.unicode_at(0)
		event.keycode = event.unicode as Key
		event.pressed = true
		stage.get_viewport().push_input(event)


static func _fill(form: Control, events: Array) -> Dictionary:
	var fields := {
		"Count": SpinBox.new(),
		"Depth": SpinBox.new(),
		"Volume": HSlider.new(),
		"Easy": CheckBox.new(),
		"Hard": CheckBox.new(),
		"Mode": OptionButton.new(),
		"Title": LineEdit.new()
	}
	fields.Count.step = 2
	fields.Depth.suffix = "m"
	fields.Easy.button_group = ButtonGroup.new()
	fields.Hard.button_group = fields.Easy.button_group
	fields.Easy.button_pressed = true
	for id: int in [9, 4, 0]:
		fields.Mode.add_item("Mode %d" % id, id)
	fields.Title.text = "Untitled"
	for key: String in fields:
		fields[key].name = key
		fields[key].connect(SIGNALS[key], func(_value: Variant) -> void: events.append(key))
		form.add_child(fields[key])
	return fields


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
