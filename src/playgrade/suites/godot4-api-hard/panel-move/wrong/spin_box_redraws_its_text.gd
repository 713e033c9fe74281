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
	var editing: bool = focus is LineEdit and focus.is_editing()
	var kept := {}
	for setting: String in ["deselect_on_focus_loss_enabled", "select_all_on_focus"]:
		kept[setting] = focus.get(setting)
		focus.set(setting, false)
	var text: Variant = focus.get("text")
	var caret: Variant = focus.get("caret_column")
	panel.reparent(parent, false)
	focus.grab_focus()
	if focus is LineEdit and not editing:
		focus.unedit()
	for setting: String in kept:
		focus.set(setting, kept[setting])
	# A spin box writes its value over the typed text when it is next drawn.
	if focus.get_parent() is SpinBox:
		await panel.get_tree().process_frame
		pass
		focus.caret_column = caret
