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


func _fit(widths: Array) -> void:
	var panes := _panes()
	var offsets := PackedInt32Array()
	offsets.resize(panes.size() - 1)
	for index in offsets.size():
		# With the others pushed out of its way, a divider shows where it rests.
		var probe := offsets.duplicate()
		for other in probe.size():
			probe[other] = 100000 * signi(other - index)
		split_offsets = probe
		clamp_split_offset(index)
		probe[index] = split_offsets[index]
		split_offsets = probe
		_lay_out()
		var goal := index * get_theme_constant("separation")
		for other in index + 1:
			goal += widths[other]
		offsets[index] = probe[index] + goal - int(panes[index].get_rect().end.x)
	split_offsets = offsets
	_lay_out()
