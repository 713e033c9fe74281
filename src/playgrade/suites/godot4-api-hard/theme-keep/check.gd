const KINDS := ["color", "constant", "font", "font_size", "icon", "stylebox"]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for _case in 2:
		cases.append(
			{
				"size": rng.randi_range(17, 30),
				"colour": Color(rng.randf(), rng.randf(), rng.randf())
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://drag_layer.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Control"):
		return "drag_layer.gd must be a script that extends Control"
	for case: Dictionary in cases:
		var themes := _themes(case)
		var layer: Control = answer.new()
		layer.set_theme(themes[3])
		stage.add_child(layer)
		var outer := Control.new()
		var inner := Control.new()
		outer.theme = themes[0]
		inner.theme = themes[1]
		stage.add_child(outer)
		outer.add_child(inner)
		# The last two stay at home, to show what the first two should look like.
		var panels := []
		for index in 4:
			panels.append(_panel(themes[2], index % 2 == 1, case))
			inner.add_child(panels[-1])
		await _wait(stage, 3)
		for turn in 2:
			var stored := themes.map(_contents)
			var want := panels.map(_look)
			for index: int in [1, 0]:
				layer.call("lift", panels[index])
			await _wait(stage, 3)
			for index in 4:
				var problem := _difference(want[index], _look(panels[index]))
				if index < 2 and panels[index].get_parent() != layer:
					problem = "the panel should be a child of the layer, but is not"
				if problem:
					return "after lift(), " + problem
			if layer.get_theme() != themes[3] or themes.map(_contents) != stored:
				return "after lift(), the themes should be as they were, but one was changed"
			for panel: Control in panels:
				var rows := panel.get_child(0)
				rows.add_theme_constant_override("separation", 40 + turn)
				rows.get_child(0).add_theme_color_override(
					"font_color", Color(case.colour, 0.5 + turn * 0.25)
				)
			for index in 2:
				layer.call("put_back", panels[index])
			await _wait(stage, 3)
			themes[0].default_font_size += 1
			themes[0].set_color(
				"font_color", "Button", Color(case.colour, themes[0].default_font_size / 50.0)
			)
			await _wait(stage, 3)
			for index in 2:
				if panels[index].get_parent() != inner or panels[index].get_index() != index:
					return (
						"after put_back(), the panel should be child %d of its old parent, but is not"
						% index
					)
				var problem := _difference(
					_look(panels[index + 2], true), _look(panels[index], true)
				)
				if problem:
					return "after put_back() and a change of theme, " + problem
	return passed


static func _difference(want: Dictionary, got: Dictionary) -> String:
	for fact: String in want:
		if want[fact] != got.get(fact):
			return "%s should be %s, but is %s" % [fact, want[fact], got.get(fact)]
	return ""


static func _look(panel: Control, with_sources := false) -> Dictionary:
	var look := {}
	var controls := [panel] + panel.find_children("*", "Control", true, false)
	for index in controls.size():
		var control: Control = controls[index]
		var title := "control %d (%s): " % [index, control.get_class()]
		if with_sources:
			look[title + "theme and variation"] = [control.theme, control.theme_type_variation]
		if control is Button:
			look[title + "color glow"] = control.get_theme_color("glow")
			look[title + "constant shake"] = control.get_theme_constant("shake")
		var type := control.get_class()
		while type != "Control":
			for kind in KINDS.size():
				for item in ThemeDB.get_default_theme().get_theme_item_list(kind, type):
					look[title + KINDS[kind] + " " + item] = control.call(
						"get_theme_" + KINDS[kind], item
					)
					if with_sources:
						look[title + "override of " + KINDS[kind] + " " + item] = control.call(
							"has_theme_%s_override" % KINDS[kind], item
						)
			type = ClassDB.get_parent_class(type)
	return look


static func _contents(theme: Theme) -> Array:
	return theme.get_property_list().map(
		func(property: Dictionary) -> Variant: return theme.get(property.name)
	)


static func _panel(own: Theme, themed: bool, case: Dictionary) -> Control:
	var panel := PanelContainer.new()
	var rows := VBoxContainer.new()
	panel.add_child(rows)
	for type: String in [
		"Label", "Label", "Button", "Button", "CheckBox", "SpinBox", "ScrollContainer", "Button"
	]:
		rows.add_child(ClassDB.instantiate(type))
	rows.get_child(1).add_theme_color_override("font_color", case.colour.darkened(0.5))
	rows.get_child(3).theme_type_variation = "Fatal"
	(panel if themed else rows.get_child(7)).theme = own
	return panel


## For the outer ancestor, the inner one, the panel and the layer.
static func _themes(case: Dictionary) -> Array:
	var themes := [Theme.new(), Theme.new(), Theme.new(), Theme.new()]
	for index: int in [0, 3]:
		var theme: Theme = themes[index]
		theme.default_font_size = case.size + index
		theme.default_font = FontVariation.new()
		theme.set_color("font_color", "Button", case.colour.lightened(index * 0.2))
		theme.set_constant("separation", "BoxContainer", case.size - index)
		theme.set_stylebox("panel", "PanelContainer", StyleBoxFlat.new())
		theme.set_stylebox("grabber", "VScrollBar", StyleBoxFlat.new())
		theme.set_color("caret_color", "LineEdit", case.colour.darkened(index * 0.2))
		theme.set_icon("checked", "CheckBox", PlaceholderTexture2D.new())
	themes[0].set_type_variation("Danger", "Button")
	themes[0].set_color("font_hover_color", "Danger", Color.RED)
	themes[0].set_color("font_pressed_color", "Danger", Color.ORANGE)
	themes[0].set_font_size("font_size", "Label", case.size + 20)
	themes[1].set_color("font_pressed_color", "Button", Color.GREEN)
	themes[1].set_constant("icon_max_width", "Button", case.size)
	themes[0].set_type_variation("Fatal", "Danger")
	themes[0].set_constant("shake", "Danger", case.size)
	themes[1].set_color("glow", "BaseButton", case.colour)
	themes[3].set_constant("shake", "Button", 99)
	themes[2].set_color("font_focus_color", "Button", Color.PURPLE)
	themes[3].set_color("font_shadow_color", "Label", Color.PINK)
	return themes


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
