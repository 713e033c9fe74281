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
	for attempt in 60 * (panes.size() - 1):
		var index := attempt % (panes.size() - 1)
		var goal := index * get_theme_constant("separation")
		for other in index + 1:
			goal += widths[other]
		split_offsets[index] += goal - int(panes[index].get_rect().end.x)
		_lay_out()
