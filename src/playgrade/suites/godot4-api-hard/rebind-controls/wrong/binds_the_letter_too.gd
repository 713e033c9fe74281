extends RefCounted


static func rebind(action: StringName, event: InputEvent) -> bool:
	var binding := _binding_for(event)
	if binding == null:
		return false
	var lost := []
	var kept := [binding]
	for old in InputMap.action_get_events(action):
		(lost if _is_pad(old) == _is_pad(event) else kept).append(old)
	for other in InputMap.get_actions():
		if other == action or other.begins_with("ui_"):
			continue
		var events := InputMap.action_get_events(other)
		var rest := events.filter(func(old: InputEvent) -> bool: return not _same(old, event))
		if rest.size() < events.size():
			_assign(other, rest + lost)
	_assign(action, kept)
	return true


static func _assign(action: StringName, events: Array) -> void:
	var kept := InputMap.action_get_events(action).filter(
		func(old: InputEvent) -> bool: return old in events
	)
	var held := Input.is_action_pressed(action) and kept.any(_is_down)
	# Erasing a binding releases the whole action, so it is pressed again afterwards.
	Input.action_release(action)
	InputMap.action_erase_events(action)
	for event: InputEvent in events:
		InputMap.action_add_event(action, event)
	if held:
		Input.action_press(action)


static func _is_down(binding: InputEvent) -> bool:
	if binding is InputEventKey:
		return (
			Input.is_physical_key_pressed(binding.physical_keycode)
			or Input.is_key_pressed(binding.keycode)
		)
	if binding is InputEventMouseButton:
		return Input.is_mouse_button_pressed(binding.button_index)
	for pad: int in range(16) if binding.device < 0 else [binding.device]:
		if binding is InputEventJoypadButton:
			if Input.is_joy_button_pressed(pad, binding.button_index):
				return true
		elif Input.get_joy_axis(pad, binding.axis) * binding.axis_value > 0.2:
			return true
	return false


static func _is_pad(event: InputEvent) -> bool:
	return event is InputEventJoypadButton or event is InputEventJoypadMotion


static func _binding_for(event: InputEvent) -> InputEvent:
	var binding: InputEvent
	if event is InputEventJoypadMotion:
		if absf(event.axis_value) < 0.5:
			return null
		binding = InputEventJoypadMotion.new()
		binding.axis = event.axis
		binding.axis_value = signf(event.axis_value)
	elif not event.is_pressed() or event.is_echo():
		return null
	elif event is InputEventKey:
		binding = InputEventKey.new()
		binding.physical_keycode = event.physical_keycode
		binding.location = event.location
		binding.keycode = event.keycode
	elif event is InputEventMouseButton or event is InputEventJoypadButton:
		binding = ClassDB.instantiate(event.get_class())
		binding.button_index = event.button_index
	else:
		return null
	binding.device = -1
	return binding


static func _same(old: InputEvent, event: InputEvent) -> bool:
	if old.get_class() != event.get_class():
		return false
	if old is InputEventWithModifiers and old.get_modifiers_mask() != 0:
		return false
	if old is InputEventKey:
		if old.keycode != KEY_NONE:
			return old.keycode == event.keycode
		return (
			old.physical_keycode == event.physical_keycode and old.location in [0, event.location]
		)
	if old is InputEventJoypadMotion:
		return old.axis == event.axis and old.axis_value * event.axis_value > 0.0
	return old.button_index == event.button_index
