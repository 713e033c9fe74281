extends RefCounted
## Moves a panel to another parent without the player noticing.

## Settings that would change a selection as the focus goes and comes back.
const _FOCUS_SETTINGS: Array[String] = ["select_all_on_focus", "deselect_on_focus_loss_enabled"]


static func move(panel: Control, parent: Control) -> void:
	if panel.get_parent() == parent:
		return

	var size := panel.size
	var on_screen := panel.get_global_transform_with_canvas()
	if panel.get_viewport() != parent.get_viewport():
		on_screen = (parent.get_viewport().get_screen_transform().affine_inverse()
				* panel.get_viewport().get_screen_transform() * on_screen)

	var controls: Array[Control] = []
	_collect(panel, controls)
	var lines: Array[Dictionary] = []
	for control in controls:
		if control is LineEdit:
			lines.append(_save_line(control as LineEdit))
	var focused: Array[Dictionary] = []
	for control in controls:
		if control.has_focus():
			focused.append(_lift_focus(control))

	panel.reparent(parent, false)

	var frame := parent.get_canvas_transform() if panel.top_level else parent.get_global_transform_with_canvas()
	var local := frame.affine_inverse() * on_screen
	panel.rotation = local.get_rotation()
	panel.scale = local.get_scale()
	panel.set_size(size)
	panel.set_position(panel.position + local.origin - panel.get_transform().origin)

	for state in focused:
		_return_focus(state)
	for state in lines:
		_restore_line(state)


static func _collect(node: Node, controls: Array[Control]) -> void:
	if node is Control:
		controls.append(node as Control)
	for child in node.get_children(true):
		_collect(child, controls)


## Takes the focus away silently, so that a spin box does not confirm its text.
static func _lift_focus(control: Control) -> Dictionary:
	var settings := {}
	for setting in _FOCUS_SETTINGS:
		if setting in control:
			settings[setting] = control.get(setting)
			control.set(setting, false)
	var can_hide := control.get_method_argument_count(&"has_focus") > 0
	var state := {
		"control": control,
		"settings": settings,
		"editing": control is LineEdit and (control as LineEdit).is_editing(),
		"hidden": can_hide and not control.call(&"has_focus", true),
	}
	var was_blocked := control.is_blocking_signals()
	control.set_block_signals(true)
	control.release_focus()
	control.set_block_signals(was_blocked)
	return state


static func _return_focus(state: Dictionary) -> void:
	if not is_instance_valid(state["control"]):
		return
	var control: Control = state["control"]
	var was_blocked := control.is_blocking_signals()
	control.set_block_signals(true)
	if state["hidden"]:
		control.call(&"grab_focus", true)
	else:
		control.grab_focus()
	var line := control as LineEdit
	if line != null and line.is_editing() != state["editing"]:
		if state["editing"]:
			line.edit()
		else:
			line.unedit()
	control.set_block_signals(was_blocked)
	for setting: String in state["settings"]:
		control.set(setting, state["settings"][setting])


static func _save_line(line: LineEdit) -> Dictionary:
	return {"line": line, "text": line.text, "caret": line.caret_column, "selection": _selection(line)}


static func _restore_line(state: Dictionary) -> void:
	if not is_instance_valid(state["line"]):
		return
	var line: LineEdit = state["line"]
	var spin := line.get_parent() as SpinBox
	# A spin box rewrites its text when it enters the tree.
	if spin != null and line.text != state["text"]:
		line.text = state["text"]
		if not line.has_focus():
			# The text was either about to be confirmed, or about to be redrawn.
			var spin_id := spin.get_instance_id()
			var refresh := func() -> void:
				var box := instance_from_id(spin_id) as SpinBox
				if box != null and not box.get_line_edit().is_editing():
					var suffix := box.suffix
					box.suffix = suffix + " " # Makes it format its value again.
					box.suffix = suffix
			refresh.call_deferred()
	if line.caret_column != state["caret"]:
		line.caret_column = state["caret"]
	var selection: Vector2i = state["selection"]
	if _selection(line) != selection:
		if selection.x < 0:
			line.deselect()
		else:
			line.select(selection.x, selection.y)


static func _selection(line: LineEdit) -> Vector2i:
	if not line.has_selection():
		return Vector2i(-1, -1)
	return Vector2i(line.get_selection_from_column(), line.get_selection_to_column())
