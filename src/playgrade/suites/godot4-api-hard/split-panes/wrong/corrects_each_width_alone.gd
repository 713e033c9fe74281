extends HSplitContainer


func set_widths(widths: Array[int]) -> void:
	_lay_out()
	_fit(widths)


func move_pane(pane: Control, index: int) -> void:
	var widths := {}
	for other: Control in _panes():
		widths[other] = int(other.size.x)
	move_child(pane, index)
	_lay_out()
	_fit(_panes().map(func(other: Control) -> int: return widths[other]))


func _panes() -> Array:
	return get_children().filter(func(pane: Control) -> bool: return pane.visible)


func _lay_out() -> void:
	notification(NOTIFICATION_SORT_CHILDREN)


## An offset counts from a resting place that depends on which panes expand, so it is measured.
func _fit(widths: Array) -> void:
	var panes := _panes()
	for _attempt in 1:
		clamp_split_offset()
		_lay_out()
		var offsets := split_offsets
		var error := 0
		for index in panes.size() - 1:
			error = widths[index] - int(panes[index].size.x)
			offsets[index] += error
		split_offsets = offsets
		_lay_out()
