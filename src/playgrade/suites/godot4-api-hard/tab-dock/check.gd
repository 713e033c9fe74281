static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var moves := []
	for index in 60:
		moves.append(
			{
				"page": rng.randi() % 6,
				"to": rng.randi() % 3,
				"index": rng.randi() % 60,
				"waits": index % 3 != 1
			}
		)
	return moves


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://tab_mover.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "tab_mover.gd must be a script that extends RefCounted"
	var docks: Array[TabContainer] = []
	var want := [
		{"tabs": [], "current": null}, {"tabs": [], "current": null}, {"tabs": [], "current": null}
	]
	var events := []
	var pages := []
	for number in 3:
		var dock := TabContainer.new()
		dock.add_child(Timer.new())
		stage.add_child(dock)
		docks.append(dock)
		for index in 5 if number < 2 else 0:
			var page := Control.new()
			page.name = "Page%d" % index
			dock.add_child(page)
			if index == 2:
				dock.set_tab_title(index, "Map %d" % number)
			dock.set_tab_tooltip(index, "Tip %d" % pages.size())
			dock.set_tab_icon(index, PlaceholderTexture2D.new())
			dock.set_tab_button_icon(index, PlaceholderTexture2D.new())
			dock.set_tab_metadata(index, pages.size())
			dock.set_tab_hidden(index, number == 0 and index == 1)
			dock.set_tab_disabled(index, number == 0 and index == 3)
			if number == 1 or index % 2 == 0:
				pages.append(page)
	await _wait(stage, 2)
	want = docks.map(_state)
	for number in 3:
		docks[number].tab_changed.connect(
			func(tab: int) -> void: events.append([number, tab, docks.map(_state)])
		)
	for move: Dictionary in cases:
		var page: Control = pages[move.page + 1]
		var before := want.map(func(dock: Dictionary) -> Variant: return dock.current)
		var from := docks.find(page.get_parent())
		var index := _move(want[from], want[move.to], page, move.index)
		answer.call("move_tab", page, docks[move.to], index)
		for look in 2 if move.waits else 1:
			await _wait(stage, 2 * look)
			for number in 3:
				var problem := _differs(want[number], _state(docks[number]))
				var heard := events.filter(func(event: Array) -> bool: return event[0] == number)
				var indices := heard.map(func(event: Array) -> int: return event[1])
				var due := (
					[]
					if want[number].current == before[number]
					else [_find(want[number], want[number].current)]
				)
				if not problem and want[number].tabs and indices != due:
					problem = "tab_changed should come with %s, but came with %s" % [due, indices]
				if not problem and heard.any(func(event: Array) -> bool: return event[2] != want):
					problem = "a listener should see the move complete, but did not"
				if problem:
					return (
						"%d frames after a move from container %d to tab %d of container %d, in container %d, %s"
						% [2 * look, from, index, move.to, number, problem]
					)
		events.clear()
	return passed


static func _find(dock: Dictionary, page: Variant) -> int:
	return dock.tabs.find_custom(func(tab: Dictionary) -> bool: return tab.page == page)


static func _move(from: Dictionary, to: Dictionary, page: Control, place: int) -> int:
	var old := _find(from, page)
	var tab: Dictionary = from.tabs.pop_at(old)
	if from.current == page:
		from.current = null
		for index: int in range(old, from.tabs.size()) + range(old - 1, -1, -1):
			if (
				from.current == null
				and not from.tabs[index].hidden
				and not from.tabs[index].disabled
			):
				from.current = from.tabs[index].page
	var index: int = place % (to.tabs.size() + 1)
	to.tabs.insert(index, tab)
	to.current = page
	for dock: Dictionary in [from, to]:
		for other: Dictionary in dock.tabs:
			other.visible = other.page == dock.current
	return index


static func _differs(want: Dictionary, seen: Dictionary) -> String:
	if want.tabs.size() != seen.tabs.size():
		return "there should be %d tabs, but are %d" % [want.tabs.size(), seen.tabs.size()]
	for index: int in want.tabs.size():
		for key: String in want.tabs[index]:
			if want.tabs[index][key] != seen.tabs[index][key]:
				return (
					"tab %d should have %s %s, but has %s"
					% [index, key, want.tabs[index][key], seen.tabs[index][key]]
				)
	if want.current != seen.current:
		return (
			"tab %d should be current, but %d is"
			% [_find(want, want.current), _find(seen, seen.current)]
		)
	return ""


static func _state(dock: TabContainer) -> Dictionary:
	var tabs := []
	for index in dock.get_tab_count():
		var tab := {
			"page": dock.get_tab_control(index),
			"visible": dock.get_tab_control(index).is_visible(),
			"hidden": dock.is_tab_hidden(index),
			"disabled": dock.is_tab_disabled(index)
		}
		for key: String in ["title", "tooltip", "icon", "metadata", "button_icon"]:
			tab[key] = dock.call("get_tab_" + key, index)
		tabs.append(tab)
	return {"tabs": tabs, "current": dock.get_current_tab_control() if tabs else null}


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
