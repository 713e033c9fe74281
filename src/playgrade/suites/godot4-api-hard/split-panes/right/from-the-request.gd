extends HSplitContainer
## A row of panes whose widths can be set in pixels.

const _SETTLE_FRAMES := 3
const _FAR_LEFT := -1000000

var _wanted := {} # Pane's instance id -> width, while the layout settles.
var _reached := false
var _frames_left := 0
var _fill_slots := false # Whether widths were set, which holds for non-filling panes too.


func _init() -> void:
	dragged.connect(_on_dragged)


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN and _fill_slots:
		_widen_panes()
	elif what == NOTIFICATION_ENTER_TREE and not _wanted.is_empty():
		_start_settling()


func set_widths(widths: Array[int]) -> void:
	var panes := _panes()
	if widths.size() != panes.size():
		push_error("Expected %d widths, got %d." % [panes.size(), widths.size()])
		return
	_wanted.clear()
	for i in panes.size():
		_wanted[panes[i].get_instance_id()] = widths[i]
	_reached = false
	_fill_slots = true
	_apply()
	_start_settling()


func move_pane(pane: Control, index: int) -> void:
	_apply() # Sorts, and drops an earlier request that no longer fits the row.
	if _wanted.is_empty():
		var panes := _panes()
		var slots := _slots(panes)
		for i in panes.size():
			_wanted[panes[i].get_instance_id()] = roundi(slots[i].y)
		_reached = false
	move_child(pane, index)
	_apply()
	_start_settling()


## The row's size and the minimum sizes may still be on their way, so the
## widths are checked again for a few frames.
func _start_settling() -> void:
	_frames_left = _SETTLE_FRAMES
	if is_inside_tree() and not get_tree().process_frame.is_connected(_settle):
		get_tree().process_frame.connect(_settle)


func _settle() -> void:
	if is_inside_tree():
		if not _wanted.is_empty():
			_apply()
		_frames_left -= 1
		if _frames_left > 0:
			return
		_wanted.clear()
	(Engine.get_main_loop() as SceneTree).process_frame.disconnect(_settle)


func _apply() -> void:
	if not is_inside_tree():
		return
	notification(NOTIFICATION_SORT_CHILDREN)

	var panes := _panes()
	var widths: Array[int] = []
	for pane in panes:
		if _wanted.has(pane.get_instance_id()):
			widths.append(_wanted[pane.get_instance_id()])
	if panes.size() < 2 or widths.size() != panes.size() or widths.size() != _wanted.size():
		_wanted.clear()
		return

	var errors := _errors(panes, widths)
	var fits := absi(errors[errors.size() - 1]) <= 1
	if _reached and not fits:
		_wanted.clear() # The row has been resized since.
		return
	_reached = fits
	if _dividers_right(errors):
		return

	# Offsets count from rest positions that depend on the panes' flags. Clamping
	# from far left yields the offsets at which the panes are at their minimums.
	var offsets := PackedInt32Array()
	offsets.resize(panes.size() - 1)
	offsets.fill(_FAR_LEFT)
	split_offsets = offsets.duplicate()
	clamp_split_offset()
	var lowest := split_offsets.duplicate()
	var extra := 0
	for i in offsets.size():
		extra += widths[i] - int(panes[i].get_combined_minimum_size().x)
		offsets[i] = lowest[i] + extra

	# Measure, and take out any rounding.
	for attempt in 4:
		split_offsets = offsets.duplicate()
		notification(NOTIFICATION_SORT_CHILDREN)
		errors = _errors(panes, widths)
		if not fits or _dividers_right(errors):
			break
		for i in offsets.size():
			offsets[i] += errors[i]


## How far each pane's right edge is from where it should be.
func _errors(panes: Array[Control], widths: Array[int]) -> PackedInt32Array:
	var errors := PackedInt32Array()
	var slots := _slots(panes)
	var total := 0.0
	for i in panes.size():
		total += widths[i] - slots[i].y
		errors.append(roundi(total))
	return errors


func _dividers_right(errors: PackedInt32Array) -> bool:
	for i in errors.size() - 1:
		if errors[i] != 0:
			return false
	return true


func _panes() -> Array[Control]:
	var panes: Array[Control] = []
	for child in get_children():
		var pane := child as Control
		if pane != null and pane.visible and not pane.top_level:
			panes.append(pane)
	return panes


## The room that each pane has between its dividers, as (left, width).
func _slots(panes: Array[Control]) -> Array[Vector2]:
	var slots: Array[Vector2] = []
	var all_fill := true
	var gaps := get_minimum_size().x
	for pane in panes:
		slots.append(Vector2(pane.position.x, pane.size.x))
		all_fill = all_fill and _fills(pane)
		gaps -= int(pane.get_combined_minimum_size().x)
	if all_fill or panes.size() < 2 or not has_method(&"get_drag_area_controls"):
		return slots

	var draggers: Array = call(&"get_drag_area_controls")
	if draggers.size() < panes.size() - 1:
		return slots
	var gap := roundf(gaps / (panes.size() - 1))
	var left := 0.0
	for i in panes.size():
		var right := size.x
		if i < panes.size() - 1:
			var dragger: Control = draggers[i]
			right = roundf(dragger.position.x + (dragger.size.x - gap) * 0.5 - drag_area_offset)
		if not _fills(panes[i]):
			slots[i] = Vector2(left, right - left)
		left = right + gap
	return slots


func _fills(pane: Control) -> bool:
	return (pane.size_flags_horizontal & SIZE_FILL) != 0


## The engine leaves a pane without the fill flag at its minimum width.
func _widen_panes() -> void:
	var panes := _panes()
	var slots := _slots(panes)
	for i in panes.size():
		if not _fills(panes[i]):
			panes[i].set_size(Vector2(slots[i].y, panes[i].size.y))
			panes[i].set_position(Vector2(slots[i].x, panes[i].position.y))


func _on_dragged(_offset: int) -> void:
	_wanted.clear()
