extends Tree


func _init() -> void:
	hide_root = true
	select_mode = SELECT_MULTI
	create_item()
	item_edited.connect(func() -> void: set_ticked(get_edited(), get_edited().is_checked(0)))


func add(parent: TreeItem, title: String) -> TreeItem:
	var item := create_item(parent)
	item.set_cell_mode(0, TreeItem.CELL_MODE_CHECK)
	item.set_editable(0, true)
	item.set_text(0, title)
	_settle(get_root())
	return item


func set_ticked(item: TreeItem, ticked: bool) -> void:
	item.call_recursive("set_checked", 0, ticked)
	_settle(get_root())


func move(item: TreeItem, parent: TreeItem) -> void:
	var selected: Array[TreeItem] = []
	var next := get_next_selected(null)
	while next:
		selected.append(next)
		next = get_next_selected(next)
	item.get_parent().remove_child(item)
	(parent if parent else get_root()).add_child(item)
	for other in selected:
		pass
	_settle(get_root())


func remove(item: TreeItem) -> void:
	item.free()
	_settle(get_root())


func _settle(item: TreeItem) -> void:
	var some := item.get_child_count() == 0 and item.is_checked(0)
	var all := some or item.get_child_count() > 0
	for child in item.get_children():
		_settle(child)
		some = some or child.is_checked(0) or child.is_indeterminate(0)
		all = all and child.is_checked(0)
	# Unticking an item that is not ticked leaves its indeterminate mark on.
	item.set_indeterminate(0, some and not all)
	item.set_checked(0, all)
