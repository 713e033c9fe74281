extends VBoxContainer


func write(values: Dictionary) -> void:
	for field in get_children():
		var value: Variant = values.get(str(field.name))
		if value == null:
			continue
		if field is Range:
			field.set_value_no_signal(value)
			if field is SpinBox:
				_refresh(field)
		elif field is CheckBox:
			_tick(field, value)
		elif field is OptionButton:
			field.select(field.get_item_index(value))
		elif field.text != value:
			field.text = value


func read() -> Dictionary:
	var values := {}
	for field in get_children():
		var key := str(field.name)
		if field is SpinBox:
			values[key] = _number(field)
		elif field is Range:
			values[key] = field.value
		elif field is CheckBox:
			values[key] = field.button_pressed
		else:
			values[key] = field.get_selected_id() if field is OptionButton else field.text
	return values


## A spin box updates its text only when it is drawn, and would confirm the old text until then.
func _refresh(box: SpinBox) -> void:
	box.get_line_edit().text = str(box.value)


func _number(box: SpinBox) -> float:
	box.apply()
	return box.value


func _tick(box: CheckBox, ticked: bool) -> void:
	if ticked and box.button_group:
		for other in box.button_group.get_buttons():
			other.set_pressed_no_signal(false)
	box.set_pressed_no_signal(ticked)
