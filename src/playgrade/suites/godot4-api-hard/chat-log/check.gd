const LAG_FRAMES := 7
const LIMIT := 20
## Each step has its title, its actions (a frame passes at each "wait"), and what should hold then.
const STEPS := [
	["a first line", ["add"], "bottom"],
	["many lines in one frame", ["burst", "burst", "burst"], "bottom"],
	[
		"lines on consecutive frames",
		["add", "wait", "add", "wait", "burst", "wait", "burst", "wait", "add"],
		"bottom"
	],
	["narrowing at the bottom", ["narrow"], "bottom"],
	["making the log shorter", ["shorten"], "bottom"],
	["widening at the bottom, with a new line", ["widen", "add"], "bottom"],
	["scrolling up 4 pixels, then a new line", ["nudge", "wait", "add"], "place"],
	["scrolling up, then lines that push old ones out", ["up", "burst"], "place"],
	["narrowing while scrolled up", ["narrow"], "place"],
	[
		"widening while scrolled up, and lines on consecutive frames",
		["widen", "add", "wait", "add"],
		"place"
	],
	["scrolling back to the bottom, then new lines", ["down", "wait", "burst"], "bottom"],
	["a new line, then scrolling up in the same frame", ["add", "up"], "place"],
	["dropping the reader's line", ["burst", "burst", "burst", "burst", "burst"], "top"],
	["scrolling to the bottom, and a new line in the same frame", ["down", "add"], "bottom"],
]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for _case in 2:
		var words := []
		for index in 70:
			words.append(rng.randi_range(1, 5) if index % 2 == 0 else rng.randi_range(8, 14))
		cases.append(
			{
				"words": words,
				"width": rng.randi_range(280, 340),
				"height": rng.randi_range(130, 160)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://chat_log.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "ScrollContainer")
	):
		return "chat_log.gd must be a script that extends ScrollContainer"
	for case: Dictionary in cases:
		var view: ScrollContainer = answer.new()
		view.set("max_lines", LIMIT)
		stage.add_child(view)
		view.set_size(Vector2(case.width, case.height))
		await _wait(stage, 2)
		var state := {"lines": [], "texts": [], "size": Vector2(case.width, case.height)}
		for step: Array in STEPS:
			for action: String in step[1]:
				if action == "wait":
					await _wait(stage, 1)
				else:
					_act(action, view, case, state)
			await _wait(stage, LAG_FRAMES)
			var problem := _wrong_lines(view, state)
			if not problem:
				problem = _wrong_scroll(view, state, step[2])
			if problem:
				return "after %s, %s" % [step[0], problem]
		view.queue_free()
	return passed


static func _act(
	action: String, view: ScrollContainer, case: Dictionary, state: Dictionary
) -> void:
	var bar := view.get_v_scroll_bar()
	match action:
		"add", "burst":
			for _line in 1 if action == "add" else 4:
				state.texts.append(
					"%d: %s" % [state.lines.size(), "hello ".repeat(case.words[state.lines.size()])]
				)
				state.lines.append(view.call("add_line", state.texts[-1]))
		"narrow", "widen", "shorten":
			state.size += {
				"narrow": Vector2(-120, 0), "widen": Vector2(120, 0), "shorten": Vector2(0, -30)
			}[action]
			view.set_size(state.size)
		"down":
			view.set_v_scroll(ceili(bar.get_max()))
		"up", "nudge":
			var move := -4 if action == "nudge" else roundi(_top(view, state.lines[-9])) + 5
			view.set_v_scroll(view.get_v_scroll() + move)
			# The lines move later in the frame, so work out where they are going.
			for line: Label in state.lines.slice(1 - LIMIT):
				if _top(view, line) - move + line.get_size().y > 0:
					state.anchor = line
					state.offset = _top(view, line) - move
					break


static func _wrong_lines(view: ScrollContainer, state: Dictionary) -> String:
	if view.get_size() != state.size or view.get_h_scroll_bar().visible:
		return (
			"the log should be of size %s with no sideways scroll bar, but has one or is %s"
			% [state.size, view.get_size()]
		)
	var bottom := -INF
	for index: int in state.lines.size():
		var kept: bool = index >= state.lines.size() - LIMIT
		if is_instance_valid(state.lines[index]) != kept:
			return (
				"line %d of %d should be %s, but is not"
				% [index, state.lines.size(), "a label" if kept else "freed"]
			)
		if not kept:
			continue
		var line: Label = state.lines[index]
		if (
			not view.is_ancestor_of(line)
			or line.get_text() != state.texts[index]
			or _top(view, line) < bottom - 1
		):
			return (
				"line %d should show its text in the log, below the line before, but does not"
				% index
			)
		var bar := view.get_v_scroll_bar()
		var width: float = state.size.x - (bar.size.x if bar.visible else 0.0)
		if (
			absf(line.get_size().x - width) > 1
			or (line.get_text().length() > 60 and line.get_line_count() < 2)
		):
			return "line %d should be %d wide and wrap, but is %s" % [index, width, line.get_size()]
		bottom = _top(view, line) + line.get_size().y
	return ""


static func _wrong_scroll(view: ScrollContainer, state: Dictionary, rule: String) -> String:
	var bar := view.get_v_scroll_bar()
	if rule == "place":
		if absf(_top(view, state.anchor) - state.offset) > 1:
			return (
				"the reader's line should stay at y = %d, but is at %d"
				% [state.offset, _top(view, state.anchor)]
			)
	elif (
		absf(
			bar.get_value() - (maxf(0, bar.get_max() - bar.get_page()) if rule == "bottom" else 0.0)
		)
		> 1
	):
		return (
			"the log should be at its %s, but is scrolled to %d of %d"
			% [rule, bar.get_value(), bar.get_max() - bar.get_page()]
		)
	return ""


static func _top(view: Control, line: Control) -> float:
	return line.get_global_position().y - view.get_global_position().y


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
