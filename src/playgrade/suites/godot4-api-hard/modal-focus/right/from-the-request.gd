extends Node
## Keeps the keyboard focus inside the top one of a stack of dialogs.
##
## For the length of one key press, the focused control's neighbour is pointed at
## the right target. The engine then does the rest, so that a control that wants
## the key for itself still gets it. No setting stays changed.

# The first four are in the order of the Side enum.
const ACTIONS = [&"ui_left", &"ui_up", &"ui_right", &"ui_down", &"ui_focus_next", &"ui_focus_prev"]
const LINKS = [
	&"focus_neighbor_left", &"focus_neighbor_top", &"focus_neighbor_right",
	&"focus_neighbor_bottom", &"focus_next", &"focus_previous",
]
const NEXT = 4
const PREVIOUS = 5

# Controls are held by instance id, as any of them may be freed.
var _stack: Array[int] = []
var _last_focus := {}
var _origin := 0
var _top_closed := false
var _pressed: Array[int] = []
var _patches: Array[Dictionary] = []


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _enter_tree() -> void:
	get_viewport().gui_focus_changed.connect(_on_focus_changed)


func _exit_tree() -> void:
	get_viewport().gui_focus_changed.disconnect(_on_focus_changed)
	_end_press()


func _process(_delta: float) -> void:
	_settle()


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		return
	_end_press()
	for direction in ACTIONS.size():
		if event.is_action_pressed(ACTIONS[direction], true):
			_pressed.append(direction)
	if _pressed.is_empty():
		return
	_end_press.call_deferred()
	var before := _focus_owner()
	_settle()
	var top := _top()
	if top == null or not top.is_inside_tree():
		return
	if _is_inside(top, before) and before == _focus_owner():
		_steer()
	else:
		get_viewport().set_input_as_handled()


func open(dialog: Control) -> void:
	_drop_freed()
	if _top_closed:
		_settle()
	if _stack.is_empty():
		var focus := _focus_owner()
		_origin = focus.get_instance_id() if focus != null else 0
	var id := dialog.get_instance_id()
	_stack.erase(id)
	_stack.append(id)
	_last_focus.erase(id)
	dialog.show()
	_focus_first(dialog)
	_settle()
	_steer()


func close(dialog: Control) -> void:
	_drop_freed()
	if not is_instance_valid(dialog) or not _stack.has(dialog.get_instance_id()):
		return
	_unpatch()
	_remove(dialog.get_instance_id())
	dialog.hide()
	_settle()
	_steer()


func _remove(id: int) -> void:
	if _stack.back() == id:
		_top_closed = true
	_stack.erase(id)
	_last_focus.erase(id)


func _drop_freed() -> void:
	for i in range(_stack.size() - 1, -1, -1):
		if not is_instance_id_valid(_stack[i]):
			_remove(_stack[i])


func _top() -> Control:
	_drop_freed()
	if _stack.is_empty():
		return null
	return instance_from_id(_stack.back()) as Control


func _focus_owner() -> Control:
	if not is_inside_tree():
		return null
	return get_viewport().gui_get_focus_owner()


func _on_focus_changed(control: Control) -> void:
	_unpatch()
	var top := _top()
	if top != null and not _top_closed and _is_inside(top, control):
		_last_focus[top.get_instance_id()] = control.get_instance_id()


func _settle() -> void:
	var top := _top()
	var returning := _top_closed
	_top_closed = false
	if top == null:
		if returning:
			var origin := instance_from_id(_origin) as Control
			_origin = 0
			if _can_hold_focus(origin):
				origin.grab_focus()
		return

	var focus := _focus_owner()
	if not returning and _is_inside(top, focus) and focus.is_visible_in_tree():
		_last_focus[top.get_instance_id()] = focus.get_instance_id()
		return
	if returning or focus != null:
		var last := instance_from_id(_last_focus.get(top.get_instance_id(), 0)) as Control
		if _is_inside(top, last) and _can_hold_focus(last) and not _is_disabled(last):
			last.grab_focus()
			return
	_focus_first(top)


func _focus_first(dialog: Control) -> void:
	for control in _controls_under(dialog):
		if _is_usable(control):
			control.grab_focus()
			return


func _is_inside(dialog: Control, control: Control) -> bool:
	return control != null and (control == dialog or dialog.is_ancestor_of(control))


func _is_disabled(control: Control) -> bool:
	return control is BaseButton and (control as BaseButton).disabled


func _can_hold_focus(control: Control) -> bool:
	if control == null or not control.is_inside_tree() or not control.is_visible_in_tree():
		return false
	var mode := control.get_focus_mode_with_override()
	return mode == Control.FOCUS_ALL or mode == Control.FOCUS_CLICK


func _is_usable(control: Control) -> bool:
	return (
		_can_hold_focus(control)
		and control.get_focus_mode_with_override() == Control.FOCUS_ALL
		and not _is_disabled(control)
		and not control.is_queued_for_deletion()
	)


func _controls_under(node: Node) -> Array[Control]:
	var found: Array[Control] = []
	_collect(node, found)
	return found


func _collect(node: Node, found: Array[Control]) -> void:
	for child in node.get_children(true):
		if child is Viewport:
			continue
		if child is Control:
			found.append(child as Control)
		_collect(child, found)


func _steer() -> void:
	_unpatch()
	var top := _top()
	var focus := _focus_owner()
	if _pressed.is_empty() or top == null or not _is_inside(top, focus):
		return
	var candidates: Array[Control] = []
	for control in _controls_under(top):
		if control == focus or _is_usable(control):
			candidates.append(control)
	for direction in _pressed:
		var target: Control
		if direction >= NEXT:
			target = _tab_target(focus, candidates, direction)
		else:
			target = _arrow_target(top, focus, candidates, direction)
		# The suffix tells this path from any that the game may set meanwhile.
		var path := NodePath(String(target.get_path()) + "/.")
		var link: StringName = LINKS[direction]
		_patches.append({"id": focus.get_instance_id(), "link": link, "old": focus.get(link), "path": path})
		focus.set(link, path)


func _unpatch() -> void:
	for patch in _patches:
		var control := instance_from_id(patch["id"]) as Control
		if control != null and control.get(patch["link"]) == patch["path"]:
			control.set(patch["link"], patch["old"])
	_patches.clear()


func _end_press() -> void:
	_unpatch()
	_pressed.clear()


func _linked(control: Control, direction: int) -> Control:
	var path: NodePath = control.get(LINKS[direction])
	if path.is_empty():
		return null
	return control.get_node_or_null(path) as Control


# Makes one round of all the candidates, following the game's links where it can.
func _tab_target(focus: Control, candidates: Array[Control], direction: int) -> Control:
	if candidates.is_empty():
		return focus
	var order := candidates.duplicate()
	if direction == PREVIOUS:
		order.reverse()
	var ring: Array[Control] = []
	var index := 0
	while not order.is_empty():
		var control: Control = order.pop_at(index % order.size())
		index %= order.size() + 1
		ring.append(control)
		var linked := _linked(control, direction)
		if linked != null and order.has(linked):
			index = order.find(linked)
	return ring[(ring.find(focus) + 1) % ring.size()]


func _arrow_target(top: Control, focus: Control, candidates: Array[Control], side: int) -> Control:
	var from := focus
	var passed := {}
	while not passed.has(from):
		passed[from] = true
		var linked := _linked(from, side)
		if not _is_inside(top, linked):
			break
		if candidates.has(linked):
			return linked
		from = linked

	# Let the engine search, with everything else out of its sight.
	var scope: Control = top
	var ancestor := top.get_parent()
	while ancestor != null and not (ancestor is Viewport):
		if ancestor is Control:
			scope = ancestor as Control
		ancestor = ancestor.get_parent()
	var controls := _controls_under(scope)
	controls.append(scope)
	var masked: Array[Control] = []
	for control in controls:
		if control != focus and control.focus_mode == Control.FOCUS_ALL and not candidates.has(control):
			masked.append(control)
			control.focus_mode = Control.FOCUS_NONE
	var link: NodePath = from.get(LINKS[side])
	from.set(LINKS[side], NodePath())
	var found := from.find_valid_focus_neighbor(side as Side)
	from.set(LINKS[side], link)
	for control in masked:
		control.focus_mode = Control.FOCUS_ALL
	return found if found != null and candidates.has(found) else focus
