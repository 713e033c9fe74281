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
	var offsets := PackedInt32Array()
	var place := 0
	for width: int in widths.slice(0, -1):
		offsets.append(place + width)
		place += width + get_theme_constant("separation")
	split_offsets = offsets
