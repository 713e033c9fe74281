static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var steps := [
		["add", -1],
		["add", 0],
		["add", 0],
		["add", 1],
		["add", 1],
		["add", -1],
		["tick", 3, true],
		["tick", 3, false],
		["tick", 3, true],
		["tick", 0, false],
		["click", 4],
		["click", 0],
		["move", 1, 5],
		["click", 3],
		["move", 4, -1],
		["add", 1],
		["tick", 3, true],
		["tick", 6, false],
		["remove", 6]
	]
	for _step in 70:
		var verb: String = ["add", "add", "tick", "tick", "move", "move", "click", "remove"][
			rng.randi() % 8
		]
		steps.append(
			[
				verb,
				rng.randi_range(0, 99),
				rng.randi_range(0, 99) if verb == "move" else rng.randi() % 2
			]
		)
	return steps


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://export_picker.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Tree"):
		return "export_picker.gd must be a script that extends Tree"
	var view := SubViewport.new()
	view.size = Vector2i(900, 3000)
	var tree: Tree = answer.new()
	view.add_child(tree)
	stage.add_child(view)
	tree.set_size(view.size)
	var rows := []
	for step: Array in cases:
		var row: Dictionary = rows[step[1] % rows.size()] if rows and step[1] >= 0 else {}
		if row.is_empty() and step[0] != "add":
			continue
		var family := rows.filter(func(other: Dictionary) -> bool: return _within(other, row))
		for other: Dictionary in rows:
			if other.number % 2:
				other.item.select(0)
			other.item.set_collapsed(step[0] != "click" and other.number % 3 == 0)
		var looks := {}
		for other: Dictionary in rows:
			looks[other.number] = [other.item.is_selected(0), other.item.is_collapsed()]
		if rows.any(
			func(other: Dictionary) -> bool: return other.number % 2 and not looks[other.number][0]
		):
			return "several items should be selectable at once, but are not"
		match step[0]:
			"add":
				var number: int = rows[-1].number + 1 if rows else 0
				var item: Variant = tree.call("add", row.get("item"), "Item %d" % number)
				if (
					item is not TreeItem
					or item.get_text(0) != "Item %d" % number
					or item.get_next()
					or not tree.is_root_hidden()
				):
					return "add should return a last child with that title, below a hidden root, but did not"
				rows.append({"item": item, "parent": row, "number": number, "state": "unticked"})
			"tick", "click":
				var ticked: bool = row.state != "ticked" if step[0] == "click" else bool(step[2])
				if step[0] == "tick":
					tree.call("set_ticked", row.item, ticked)
				else:
					await _wait(stage, 2)
					_click(view, tree.get_item_area_rect(row.item, 0), row)
					await _wait(stage, 3)
					looks.clear()
				for other: Dictionary in family:
					other.state = "ticked" if ticked else "unticked"
			"move":
				var parent: Dictionary = rows[step[2] % rows.size()] if step[2] >= 0 else {}
				row.parent = {} if _within(parent, row) else parent
				tree.call("move", row.item, row.parent.get("item"))
				if row.item.get_next():
					return "a moved item should be the last child, but is not"
			"remove":
				tree.call("remove", row.item)
				if is_instance_valid(row.item):
					return "a removed item should be freed, but is not"
				rows = rows.filter(func(other: Dictionary) -> bool: return not _within(other, row))
		for other: Dictionary in rows:
			other.state = _expected(other, rows)
			var item: TreeItem = other.item
			var state := (
				"indeterminate"
				if item.is_indeterminate(0)
				else "ticked" if item.is_checked(0) else "unticked"
			)
			if state != other.state or item.is_checked(0) != (state == "ticked"):
				return (
					"after %s on item %s, item %d should be %s, but is %s"
					% [step[0], row.get("number"), other.number, other.state, state]
				)
			if item.get_parent() != other.parent.get("item", tree.get_root()):
				return (
					"after %s, item %d should be under its parent, but is elsewhere"
					% [step[0], other.number]
				)
			var look := [item.is_selected(0), item.is_collapsed()]
			if looks.get(other.number, look) != look:
				return (
					"after %s, item %d's selection and collapse should stay %s, but are %s"
					% [step[0], other.number, looks[other.number], look]
				)
	return passed


static func _within(row: Dictionary, top: Dictionary) -> bool:
	return not row.is_empty() and (is_same(row, top) or _within(row.parent, top))


static func _expected(row: Dictionary, rows: Array) -> String:
	var states := {}
	for other: Dictionary in rows:
		if is_same(other.parent, row):
			states[_expected(other, rows)] = true
	if states.is_empty():
		return "ticked" if row.state == "ticked" else "unticked"
	return states.keys()[0] if states.size() == 1 else "indeterminate"


static func _click(view: SubViewport, area: Rect2, row: Dictionary) -> void:
	var indent := 24
	while row.parent:
		row = row.parent
		indent += 16
	for down: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = down
		event.position = Vector2(indent + 8, area.get_center().y)
		view.push_input(event)


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
