extends Tree
## A list of folders and files with three-state tick boxes.


func _init() -> void:
	columns = 1
	hide_root = true
	select_mode = SELECT_MULTI
	_or_root(null)
	item_edited.connect(_on_item_edited)


func add(parent: TreeItem, title: String) -> TreeItem:
	var folder := _or_root(parent)
	var item := folder.create_child()
	item.set_cell_mode(0, TreeItem.CELL_MODE_CHECK)
	item.set_editable(0, true)
	item.set_text(0, title)
	_refresh_upwards(folder)
	return item


func set_ticked(item: TreeItem, ticked: bool) -> void:
	var top := _or_root(item)
	var pending: Array[TreeItem] = [top]
	while not pending.is_empty():
		var next: TreeItem = pending.pop_back()
		_show_state(next, ticked, false)
		pending.append_array(next.get_children())
	_refresh_upwards(top.get_parent())


func move(item: TreeItem, parent: TreeItem) -> void:
	var old_folder := item.get_parent()
	var folder := _or_root(parent)
	# Unlike remove_child(), move_after() keeps the selection, but it needs a sibling.
	var siblings := folder.get_children()
	if siblings.is_empty():
		var placeholder := folder.create_child()
		item.move_after(placeholder)
		placeholder.free()
	elif siblings.back() != item:
		item.move_after(siblings.back())
	_refresh_upwards(old_folder)
	_refresh_upwards(folder)
	queue_redraw()


func remove(item: TreeItem) -> void:
	var folder := item.get_parent()
	item.free()
	_refresh_upwards(folder)
	queue_redraw()


func _or_root(item: TreeItem) -> TreeItem:
	if item != null:
		return item
	if get_root() == null:
		create_item().set_cell_mode(0, TreeItem.CELL_MODE_CHECK)
	return get_root()


func _refresh_upwards(item: TreeItem) -> void:
	while item != null:
		var child := item.get_first_child()
		if child == null:
			_show_state(item, item.is_checked(0) and not item.is_indeterminate(0), false)
		else:
			var every := true
			var some := false
			while child != null:
				every = every and child.is_checked(0)
				some = some or child.is_checked(0) or child.is_indeterminate(0)
				child = child.get_next()
			_show_state(item, every, some and not every)
		item = item.get_parent()


func _show_state(item: TreeItem, ticked: bool, mixed: bool) -> void:
	# Each setter clears the other's flag, but only if its own flag changes.
	item.set_indeterminate(0, mixed)
	if not mixed:
		item.set_checked(0, ticked)


func _on_item_edited() -> void:
	var item := get_edited()
	if item != null:
		set_ticked(item, item.is_checked(0))
