static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for _case in 4:
		var lines := []
		for index in 7:
			lines.append(
				[
					"" if index == 3 else "say(%d)" % index,
					rng.randi() % 2 == 0,
					rng.randi() % 2 == 0
				]
			)
		lines[1][1] = true
		var steps := []
		for verb: String in ["drop_line", "add_line", "undo", "undo"]:
			steps.append(
				{"verb": verb, "first": 1, "caret": 0, "waits": true, "content": lines[1][0]}
			)
		for _step in 30:
			steps.append(
				{
					"verb":
					["move_line", "move_line", "add_line", "drop_line", "undo", "undo", "redo"][
						rng.randi() % 7
					],
					"first": rng.randi() % 840,
					"second": rng.randi() % 840,
					"caret": rng.randi() % 840,
					"waits": rng.randi() % 2 == 0
				}
			)
		cases.append({"lines": lines, "steps": steps})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://script_pad.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "CodeEdit"):
		return "script_pad.gd must be a script that extends CodeEdit"
	for case: Dictionary in cases:
		var pad: CodeEdit = answer.new()
		stage.add_child(pad)
		pad.set_text("\n".join(case.lines.map(func(line: Array) -> String: return line[0])))
		for index: int in case.lines.size():
			pad.set_line_as_bookmarked(index, case.lines[index][1])
			pad.set_line_as_breakpoint(index, case.lines[index][2])
		pad.clear_undo_history()
		await _wait(stage, 1)
		var history := [case.lines]
		var now := 0
		var done := []
		for step: Dictionary in case.steps:
			var lines: Array = history[now].duplicate()
			var problem := ""
			if step.verb in ["undo", "redo"]:
				now = clampi(now + (1 if step.verb == "redo" else -1), 0, history.size() - 1)
				pad.call(step.verb)
				done.append(step.verb)
			elif lines.size() > 2 or step.verb == "add_line":
				var home: Array = lines[step.caret % lines.size()]
				pad.deselect()
				pad.set_caret_line(step.caret % lines.size())
				pad.set_caret_column([0, 2, 99][step.caret / 280])
				var column := pad.get_caret_column()
				var arguments := _edit(lines, step, done.size())
				pad.callv(step.verb, arguments)
				done.append("%s%s" % [step.verb, arguments])
				now += 1
				history = history.slice(0, now) + [lines]
				problem = _differs(pad, lines)
				var caret := [pad.get_caret_line(), pad.get_caret_column()]
				if not problem and home in lines and caret != [lines.find(home), column]:
					problem = (
						"the caret should be at %s, but is at %s"
						% [[lines.find(home), column], caret]
					)
			if step.waits and not problem:
				await _wait(stage, 3)
				done.append("a wait")
				problem = _differs(pad, history[now])
			if problem:
				return "after %s, %s" % [", ".join(done.slice(-5)), problem]
		pad.free()
	return passed


static func _edit(lines: Array, step: Dictionary, number: int) -> Array:
	var at: int = step.first % (lines.size() + int(step.verb == "add_line"))
	if step.verb == "add_line":
		lines.insert(at, [step.get("content", "walk(%d)" % number), false, false])
		return [at, lines[at][0]]
	var line: Array = lines.pop_at(at)
	if step.verb == "drop_line":
		return [at]
	var to: int = (at + 1 + step.second % lines.size()) % (lines.size() + 1)
	lines.insert(to, line)
	return [at, to]


static func _differs(pad: CodeEdit, lines: Array) -> String:
	if pad.get_line_count() != lines.size():
		return "there should be %d lines, but are %d" % [lines.size(), pad.get_line_count()]
	for index in lines.size():
		var seen := [
			pad.get_line(index), pad.is_line_bookmarked(index), pad.is_line_breakpointed(index)
		]
		if seen != lines[index]:
			return (
				"line %d's text, bookmark and breakpoint should be %s, but are %s"
				% [index, lines[index], seen]
			)
	return ""


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
