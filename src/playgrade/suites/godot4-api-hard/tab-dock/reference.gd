extends RefCounted

const DETAILS := ["title", "tooltip", "icon", "metadata", "button_icon"]


static func move_tab(page: Control, to: TabContainer, index: int) -> void:
	var from: TabContainer = page.get_parent()
	var old := from.get_tab_idx_from_control(page)
	var before := {from: from.get_current_tab_control(), to: to.get_current_tab_control()}
	var after := {from: _heir(from, old) if before[from] == page else before[from]}
	after[to] = page
	var details := DETAILS.map(
		func(key: String) -> Variant: return from.call("get_tab_" + key, old)
	)
	for dock: TabContainer in before:
		dock.set_block_signals(true)
	_place(page, to, index)
	for key in DETAILS.size():
		to.call("set_tab_" + DETAILS[key], index, details[key])
	for dock: TabContainer in after:
		if after[dock]:
			_show(dock, after[dock])
		dock.set_block_signals(false)
	for dock: TabContainer in after:
		if after[dock] and after[dock] != before[dock]:
			dock.tab_changed.emit(dock.current_tab)


static func _heir(dock: TabContainer, old: int) -> Control:
	for index: int in range(old + 1, dock.get_tab_count()) + range(old - 1, -1, -1):
		if not dock.is_tab_hidden(index) and not dock.is_tab_disabled(index):
			return dock.get_tab_control(index)
	return null


static func _place(page: Control, to: TabContainer, index: int) -> void:
	if page.get_parent() != to:
		page.reparent(to, false)
	to.move_child(page, to.get_tab_control(index).get_index())


static func _show(dock: TabContainer, page: Control) -> void:
	dock.current_tab = dock.get_tab_idx_from_control(page)
	page.show()
	for index in dock.get_tab_count():
		if index != dock.current_tab:
			dock.get_tab_control(index).hide()
