extends RefCounted
## Moves a tab within a tab container, or to another one.

## A tab's attributes, as getter and setter. First those of the container...
const _ATTRIBUTES := {
	"get_tab_title": "set_tab_title",
	"get_tab_tooltip": "set_tab_tooltip",
	"get_tab_icon": "set_tab_icon",
	"get_tab_metadata": "set_tab_metadata",
	"get_tab_button_icon": "set_tab_button_icon",
	"is_tab_disabled": "set_tab_disabled",
	"is_tab_hidden": "set_tab_hidden",
}
## ...then those of its bar.
const _BAR_ATTRIBUTES := {
	"get_tab_icon_max_width": "set_tab_icon_max_width",
	"get_tab_language": "set_tab_language",
	"get_tab_text_direction": "set_tab_text_direction",
}


static func move_tab(page: Control, to: TabContainer, index: int) -> void:
	var from := page.get_parent() as TabContainer
	var docks: Array[TabContainer] = [from]
	if to != from:
		docks.append(to)

	var attributes := {} # Page -> its tab's attributes.
	var before := {} # Dock -> its current page.
	var blocked := {}
	for dock in docks:
		before[dock] = dock.get_current_tab_control()
		blocked[dock] = dock.is_blocking_signals()
		for tab in dock.get_tab_count():
			attributes[dock.get_tab_control(tab)] = _read_tab(dock, tab)

	var after := {}
	after[to] = page
	if from != to:
		after[from] = _successor(from, page) if before[from] == page else before[from]

	for dock in docks:
		dock.set_block_signals(true)
	if from != to:
		page.reparent(to, false)
	_put_at(page, to, index)
	for dock in docks:
		for tab in dock.get_tab_count():
			var control := dock.get_tab_control(tab)
			if attributes.has(control):
				_write_tab(dock, tab, attributes[control])
		_show_only(dock, after[dock])
	for dock in docks:
		dock.set_block_signals(blocked[dock])

	for dock in docks:
		dock.child_order_changed.emit() # The drawing order depends on it.
	for dock in docks:
		if is_instance_valid(dock) and after[dock] != null and after[dock] != before[dock]:
			dock.tab_changed.emit(dock.current_tab)


static func _successor(dock: TabContainer, page: Control) -> Control:
	var at := dock.get_tab_idx_from_control(page)
	for tab: int in range(at + 1, dock.get_tab_count()) + range(at - 1, -1, -1):
		if not dock.is_tab_hidden(tab) and not dock.is_tab_disabled(tab):
			return dock.get_tab_control(tab)
	return null


static func _put_at(page: Control, dock: TabContainer, index: int) -> void:
	# Tab numbers are not child numbers: take the place of the page that has the number.
	var occupant := dock.get_tab_control(clampi(index, 0, dock.get_tab_count() - 1))
	if occupant != page:
		dock.move_child(page, occupant.get_index())


static func _show_only(dock: TabContainer, page: Control) -> void:
	var current := -1 if page == null else dock.get_tab_idx_from_control(page)
	if dock.current_tab != current and (current >= 0 or dock.deselect_enabled):
		dock.current_tab = current
	# The container itself would get round to this only at the end of the frame.
	for tab in dock.get_tab_count():
		if tab != dock.current_tab:
			dock.get_tab_control(tab).hide()
	if page != null:
		page.show()


static func _read_tab(dock: TabContainer, tab: int) -> Dictionary:
	var values := {}
	for getter: String in _ATTRIBUTES:
		values[getter] = dock.call(getter, tab)
	for getter: String in _BAR_ATTRIBUTES:
		values[getter] = dock.get_tab_bar().call(getter, tab)
	return values


static func _write_tab(dock: TabContainer, tab: int, values: Dictionary) -> void:
	var now := _read_tab(dock, tab)
	for getter: String in _BAR_ATTRIBUTES:
		if not is_same(now[getter], values[getter]):
			dock.get_tab_bar().call(_BAR_ATTRIBUTES[getter], tab, values[getter])
	for getter: String in _ATTRIBUTES:
		if not is_same(now[getter], values[getter]):
			dock.call(_ATTRIBUTES[getter], tab, values[getter])
