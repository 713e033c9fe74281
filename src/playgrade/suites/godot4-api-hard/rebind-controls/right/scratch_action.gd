extends RefCounted

const PAD := ["InputEventJoypadButton", "InputEventJoypadMotion"]


static func rebind(action: StringName, event: InputEvent) -> bool:
	if event.get_class() not in PAD + ["InputEventKey", "InputEventMouseButton"]:
		return false
	var active := event.is_pressed() and not event.is_echo()
	if event is InputEventJoypadMotion:
		active = absf(event.axis_value) >= 0.5
	if not active:
		return false
	var plain: InputEvent = event.duplicate()
	for modifier: String in ["shift", "ctrl", "alt", "meta"]:
		plain.set(modifier + "_pressed", false)
	var pressed := InputMap.get_actions().filter(Input.is_action_pressed)
	var lost := []
	for old in InputMap.action_get_events(action):
		if (old.get_class() in PAD) == (event.get_class() in PAD):
			lost.append(old)
			InputMap.action_erase_event(action, old)
	for other in InputMap.get_actions():
		if other.begins_with("ui_"):
			continue
		for old in InputMap.action_get_events(other):
			if _triggers(plain, old):
				InputMap.action_erase_event(other, old)
				for gift: InputEvent in lost:
					InputMap.action_add_event(other, gift)
	for other: StringName in pressed:
		if not Input.is_action_pressed(other) and InputMap.action_get_events(other).any(_is_down):
			Input.action_press(other)
	plain.set("keycode", KEY_NONE)
	plain.device = -1
	InputMap.action_add_event(action, plain)
	return true


static func _triggers(event: InputEvent, binding: InputEvent) -> bool:
	var anywhere: InputEvent = binding.duplicate()
	anywhere.device = -1
	InputMap.add_action(&"scratch", 0.1)
	InputMap.action_add_event(&"scratch", anywhere)
	var result := event.is_action_pressed(&"scratch")
	InputMap.erase_action(&"scratch")
	return result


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
