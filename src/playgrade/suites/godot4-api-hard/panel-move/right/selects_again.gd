extends RefCounted


static func move(panel: Control, parent: Control) -> void:
	var focus := panel.get_viewport().gui_get_focus_owner()
	var pose := (
		parent.get_global_transform_with_canvas().affine_inverse()
		* panel.get_global_transform_with_canvas()
	)
	var size := panel.size
	if focus and panel.is_ancestor_of(focus):
		_move_focused(panel, parent, focus)
	else:
		panel.reparent(parent, false)
	panel.rotation = pose.get_rotation()
	panel.scale = pose.get_scale()
	panel.size = size
	panel.position = pose * panel.pivot_offset - panel.pivot_offset


static func _move_focused(panel: Control, parent: Control, focus: Control) -> void:
	var steps: Array[Callable] = []
	if focus is TextEdit and focus.has_selection():
		steps.append(
			focus.select.bind(
				focus.get_selection_origin_line(),
				focus.get_selection_origin_column(),
				focus.get_caret_line(),
				focus.get_caret_column()
			)
		)
	if focus is LineEdit:
		steps = [
			focus.edit if focus.is_editing() else focus.unedit,
			focus.set_text.bind(focus.text),
			focus.set_caret_column.bind(focus.caret_column)
		]
		if focus.has_selection():
			steps.append(
				focus.select.bind(
					focus.get_selection_from_column(), focus.get_selection_to_column()
				)
			)
	focus.set_block_signals(true)
	panel.reparent(parent, false)
	focus.grab_focus()
	await panel.get_tree().process_frame
	for step in steps:
		step.call()
	focus.set_block_signals(false)
