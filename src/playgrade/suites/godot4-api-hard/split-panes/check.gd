static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 20:
		var panes := []
		for _pane in 2 + index % 4:
			panes.append(
				{
					"least": rng.randi_range(0, 60),
					"expands": rng.randi() % 2 == 0,
					"ratio": rng.randf_range(0.5, 3),
					"width": rng.randi_range(60, 300),
					"shown": true
				}
			)
		if index % 4 > 0 and index > 11:
			panes[rng.randi() % panes.size()].shown = false
		cases.append(
			{
				"panes": panes,
				"gap": rng.randi_range(10, 20),
				"fresh": index % 3 == 1,
				"hasty": index % 5 > 2,
				"moves": [rng.randi() % 60, rng.randi() % 60, rng.randi() % 60, rng.randi() % 60]
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://pane_row.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "HSplitContainer")
	):
		return "pane_row.gd must be a script that extends HSplitContainer"
	for case: Dictionary in cases:
		var row: HSplitContainer = answer.new()
		row.add_theme_constant_override("separation", case.gap)
		stage.add_child(row)
		var shown := {}
		var widths: Array[int] = []
		var total: int = -case.gap
		for wish: Dictionary in case.panes:
			var pane := Control.new()
			pane.custom_minimum_size.x = wish.least
			pane.size_flags_horizontal = (
				Control.SIZE_EXPAND_FILL if wish.expands else Control.SIZE_FILL
			)
			pane.size_flags_stretch_ratio = wish.ratio
			pane.visible = wish.shown
			row.add_child(pane)
			if wish.shown:
				shown[pane] = wish
				widths.append(wish.width)
				total += wish.width + case.gap
		row.set_size(Vector2(total, 100))
		await _wait(stage, 0 if case.fresh else 2)
		for step in 3:
			var done := "set_widths(%s)" % [widths]
			if step == 0:
				row.call("set_widths", widths.duplicate())
			else:
				var pane: Control = shown.keys()[case.moves[step - 1] % shown.size()]
				var index: int = case.moves[step + 1] % case.panes.size()
				done += " and moving child %d to %d" % [pane.get_index(), index]
				row.call("move_pane", pane, index)
				if row.get_child(index) != pane:
					return "after %s, the pane should be that child, but is not" % done
			if case.hasty and step < 2:
				continue
			await _wait(stage, 6)
			for pane: Control in shown:
				var wish: Dictionary = shown[pane]
				if absf(pane.size.x - wish.width) > 1:
					return (
						"after %s, child %d should be %d wide, but is %d; those that expand were %s"
						% [
							done,
							pane.get_index(),
							wish.width,
							pane.size.x,
							case.panes.map(func(other: Dictionary) -> bool: return other.expands)
						]
					)
				if (
					pane.custom_minimum_size.x != wish.least
					or bool(pane.size_flags_horizontal & Control.SIZE_EXPAND) != wish.expands
					or not is_equal_approx(pane.size_flags_stretch_ratio, wish.ratio)
				):
					return (
						"after %s, the panes should keep their settings, but one has changed" % done
					)
		row.free()
	return passed


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
