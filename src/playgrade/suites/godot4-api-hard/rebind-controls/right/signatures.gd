extends RefCounted


static func rebind(action: StringName, event: InputEvent) -> bool:
	var motion := event is InputEventJoypadMotion
	if _names(event).is_empty() or event.is_echo():
		return false
	if absf(event.axis_value) < 0.5 if motion else not event.is_pressed():
		return false
	var fresh: InputEvent = ClassDB.instantiate(event.get_class())
	fresh.device = -1
	for field: String in ["physical_keycode", "location", "button_index", "axis", "axis_value"]:
		if field in event:
			fresh.set(field, event.get(field))
	var family := "Joypad" in event.get_class()
	var table := {action: [fresh]}
	var lost := []
	for old in InputMap.action_get_events(action):
		(lost if ("Joypad" in old.get_class()) == family else table[action]).append(old)
	for other in InputMap.get_actions():
		if other in table or other.begins_with("ui_"):
			continue
		for old in InputMap.action_get_events(other):
			if old is InputEventWithModifiers and old.get_modifiers_mask():
				continue
			if _names(old).any(_names(event).has):
				table.get_or_add(other, Array(InputMap.action_get_events(other)) + lost).erase(old)
	for changed: StringName in table:
		var deadzone := InputMap.action_get_deadzone(changed)
		Input.action_release(changed)
		InputMap.erase_action(changed)
		InputMap.add_action(changed, deadzone)
		for binding: InputEvent in table[changed]:
			InputMap.action_add_event(changed, binding)
			if binding != fresh:
				_replay(binding)
	return true


static func _replay(binding: InputEvent) -> void:
	var again: InputEvent = binding.duplicate()
	again.set("pressed", true)
	for device: int in range(16) if "Joypad" in binding.get_class() else [0]:
		again.device = device
		var down := false
		match binding.get_class():
			"InputEventKey":
				down = Input.is_physical_key_pressed(again.physical_keycode)
			"InputEventMouseButton":
				down = Input.is_mouse_button_pressed(again.button_index)
			"InputEventJoypadButton":
				down = Input.is_joy_button_pressed(device, again.button_index)
			_:
				again.axis_value = Input.get_joy_axis(device, again.axis)
				down = again.axis_value != 0.0
		if down:
			Input.parse_input_event(again.duplicate())
			Input.flush_buffered_events()


static func _names(event: InputEvent) -> Array:
	if event is InputEventKey:
		var names := [
			["letter", event.keycode, event.location],
			["place", event.physical_keycode, event.location]
		]
		return names.filter(func(entry: Array) -> bool: return entry[1] != 0)
	if event is InputEventJoypadMotion:
		return [["axis", event.axis, event.axis_value > 0]]
	return [[event.get_class(), event.button_index]] if "button_index" in event else []
