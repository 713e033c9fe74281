extends VBoxContainer
## A settings form whose children are its fields.


## A spin box confirms its text by deferred calls. This is what is under way.
class Watch:
	extends RefCounted

	var submits := 0 # Queued confirmations that carry their own copy of the text.
	var exits := 0 # Queued confirmations of whatever the text is by then.
	var written: Variant = null # A value that must outlast the submits.
	var was_blocked := false
	var stale_text: Variant = null # Text that predates the value.


var _watches := {} # Spin box's instance id -> Watch.


func _init() -> void:
	child_entered_tree.connect(_on_field_entered)


func write(values: Dictionary) -> void:
	var fields := {}
	for child in get_children():
		fields[String(child.name)] = child

	for key: Variant in values:
		var field: Node = fields.get(str(key))
		var value: Variant = values[key]
		if field is SpinBox:
			_write_spin(field as SpinBox, float(value))
		elif field is Range:
			(field as Range).set_value_no_signal(float(value))
		elif field is OptionButton:
			var options := field as OptionButton
			options.select(options.get_item_index(int(value)))
		elif field is CheckBox:
			_write_check(field as CheckBox, bool(value))
		elif field is LineEdit:
			_write_line(field as LineEdit, str(value))


func read() -> Dictionary:
	var values := {}
	for field in get_children():
		var key := String(field.name)
		if field is SpinBox:
			values[key] = _read_spin(field as SpinBox)
		elif field is Range:
			values[key] = (field as Range).value
		elif field is OptionButton:
			values[key] = (field as OptionButton).get_selected_id()
		elif field is CheckBox:
			values[key] = (field as CheckBox).button_pressed
		elif field is LineEdit:
			values[key] = (field as LineEdit).text
	return values


func _write_check(box: CheckBox, ticked: bool) -> void:
	# The silent setter does not see to the rest of the group.
	if ticked and box.button_group != null:
		for other in box.button_group.get_buttons():
			if other != box:
				other.set_pressed_no_signal(false)
	box.set_pressed_no_signal(ticked)


func _write_line(line: LineEdit, content: String) -> void:
	if line.has_ime_text():
		line.cancel_ime()
	if line.text != content:
		line.text = content
		if line.is_editing():
			line.caret_column = content.length()


func _write_spin(spin: SpinBox, number: float) -> void:
	_set_spin(spin, number)
	var watch := _watch(spin)
	if watch.submits > 0:
		# The typed text is already queued. Let it land unheard, then undo it.
		if watch.written == null:
			watch.was_blocked = spin.is_blocking_signals()
			spin.set_block_signals(true)
		watch.written = spin.value


## Sets the value and, at once, the text, which would otherwise wait for a redraw.
func _set_spin(spin: SpinBox, number: float) -> void:
	spin.set_value_no_signal(number)
	var line := spin.get_line_edit()
	if line.has_ime_text():
		line.cancel_ime()
	line.text = "0.0" # With a point, so that a live-updating box shows its decimals.
	var suffix := spin.suffix
	spin.suffix = suffix + " " # Changing the suffix makes the box format its value.
	spin.suffix = suffix
	if line.is_editing():
		line.caret_column = line.text.length()


func _read_spin(spin: SpinBox) -> float:
	var watch := _watch(spin)
	if watch.written != null:
		return watch.written
	var line := spin.get_line_edit()
	if not line.is_editing() and watch.submits == 0 and watch.exits == 0:
		return spin.value
	if watch.stale_text != null and watch.stale_text == line.text:
		return spin.value

	# Confirm the text in a stand-in, so that the real box is not disturbed.
	var typed := line.text.trim_prefix(spin.prefix + " ").trim_suffix(" " + spin.suffix).strip_edges()
	var probe := SpinBox.new()
	probe.min_value = spin.min_value
	probe.max_value = spin.max_value
	probe.step = spin.step
	probe.page = spin.page
	probe.rounded = spin.rounded
	probe.allow_greater = spin.allow_greater
	probe.allow_lesser = spin.allow_lesser
	_set_spin(probe, spin.value)
	var result := spin.value
	if not typed.is_empty() and typed != probe.get_line_edit().text:
		probe.get_line_edit().text = typed
		probe.apply()
		result = probe.value
	probe.free()
	return result


func _watch(spin: SpinBox) -> Watch:
	var id := spin.get_instance_id()
	if not _watches.has(id):
		_watches[id] = Watch.new()
		var line := spin.get_line_edit()
		line.text_submitted.connect(_on_spin_submitted.bind(id))
		line.text_changed.connect(_on_spin_typed.bind(id))
		line.editing_toggled.connect(_on_spin_editing_toggled.bind(id))
		spin.value_changed.connect(_on_spin_value_changed.bind(id))
		spin.draw.connect(_on_spin_drawn.bind(id))
	return _watches[id]


func _on_field_entered(field: Node) -> void:
	if field is SpinBox:
		_watch(field as SpinBox).stale_text = null


func _on_spin_submitted(_text: String, id: int) -> void:
	_watches[id].submits += 1
	_requeue.call_deferred(_finish_submit.bind(id))


func _on_spin_typed(typed: String, id: int) -> void:
	if (instance_from_id(id) as SpinBox).update_on_text_changed:
		_on_spin_submitted(typed, id)


func _on_spin_editing_toggled(editing: bool, id: int) -> void:
	if not editing and not Input.is_action_pressed(&"ui_cancel"):
		_watches[id].exits += 1
		_requeue.call_deferred(_finish_exit.bind(id))


func _on_spin_value_changed(_value: float, id: int) -> void:
	_watches[id].stale_text = (instance_from_id(id) as SpinBox).get_line_edit().text


func _on_spin_drawn(id: int) -> void:
	_watches[id].stale_text = null


## Deferring twice puts a call behind all of the spin box's own.
func _requeue(callback: Callable) -> void:
	callback.call_deferred()


func _finish_exit(id: int) -> void:
	_watches[id].exits -= 1


func _finish_submit(id: int) -> void:
	var watch: Watch = _watches[id]
	watch.submits -= 1
	if watch.submits > 0 or watch.written == null:
		return
	var spin := instance_from_id(id) as SpinBox
	if spin != null:
		_set_spin(spin, watch.written)
		spin.set_block_signals(watch.was_blocked)
	watch.written = null
