extends RefCounted
## Rebinds actions for an options menu.
##
## Input remembers what holds an action in "slots": one for each device and
## position in the action's list of bindings. When the list changes, the slots
## have to be brought into line, or the action would drop or stick.

const ALL_DEVICES := -1
const MAX_GAMEPADS := 16
const OWN_MODIFIER := {
	KEY_SHIFT: KEY_MASK_SHIFT,
	KEY_CTRL: KEY_MASK_CTRL,
	KEY_ALT: KEY_MASK_ALT,
	KEY_META: KEY_MASK_META,
}


static func rebind(action: StringName, event: InputEvent) -> bool:
	var fresh := _make_binding(event)
	if fresh == null or not InputMap.has_action(action):
		return false

	var replaced: Array[InputEvent] = []
	var lost: Array[InputEvent] = []
	var renewed: Array[InputEvent] = []
	for binding in InputMap.action_get_events(action):
		if _is_same_family(binding, fresh):
			replaced.append(binding)
			if _is_same_input(binding, event):
				renewed.append(binding)
			else:
				lost.append(binding)
	_exchange(action, replaced, [fresh], renewed)

	for other in InputMap.get_actions():
		if other == action or String(other).begins_with("ui_"):
			continue
		var taken: Array[InputEvent] = []
		for binding in InputMap.action_get_events(other):
			if _is_same_input(binding, event):
				taken.append(binding)
		if taken.is_empty():
			continue
		var given := []
		for binding in lost:
			given.append(binding.duplicate())
		_exchange(other, taken, given, [])
	return true


## The binding for an event, or null if it cannot be bound.
static func _make_binding(event: InputEvent) -> InputEvent:
	var binding: InputEvent = null
	if event is InputEventJoypadMotion:
		var moved := event as InputEventJoypadMotion
		if absf(moved.axis_value) < 0.5:
			return null
		var motion := InputEventJoypadMotion.new()
		motion.axis = moved.axis
		motion.axis_value = signf(moved.axis_value)
		binding = motion
	elif event == null or not event.is_pressed() or event.is_echo():
		return null
	elif event is InputEventKey:
		var typed := event as InputEventKey
		var key := InputEventKey.new()
		key.location = typed.location
		if typed.physical_keycode != KEY_NONE:
			key.physical_keycode = typed.physical_keycode
		elif typed.keycode != KEY_NONE: # On-screen keys have no place.
			key.keycode = typed.keycode
		elif typed.key_label != KEY_NONE:
			key.key_label = typed.key_label
		else:
			return null
		binding = key
	elif event is InputEventMouseButton:
		var click := InputEventMouseButton.new()
		click.button_index = (event as InputEventMouseButton).button_index
		binding = click
	elif event is InputEventJoypadButton:
		var button := InputEventJoypadButton.new()
		button.button_index = (event as InputEventJoypadButton).button_index
		binding = button
	else:
		return null
	binding.device = ALL_DEVICES
	return binding


static func _is_gamepad(event: InputEvent) -> bool:
	return event is InputEventJoypadButton or event is InputEventJoypadMotion


static func _is_same_family(binding: InputEvent, fresh: InputEvent) -> bool:
	if _is_gamepad(fresh):
		return _is_gamepad(binding)
	return binding is InputEventKey or binding is InputEventMouseButton


static func _is_same_input(binding: Variant, event: Variant) -> bool:
	if binding is InputEventKey and event is InputEventKey:
		return _is_same_key(binding, event)
	if binding is InputEventMouseButton and event is InputEventMouseButton:
		return binding.button_index == event.button_index and binding.get_modifiers_mask() == 0
	if binding is InputEventJoypadButton and event is InputEventJoypadButton:
		return binding.button_index == event.button_index
	if binding is InputEventJoypadMotion and event is InputEventJoypadMotion:
		return binding.axis == event.axis and (binding.axis_value < 0.0) == (event.axis_value < 0.0)
	return false


static func _is_same_key(binding: InputEventKey, event: InputEventKey) -> bool:
	var own: int = OWN_MODIFIER.get(_code_of(binding), 0)
	if (int(binding.get_modifiers_mask()) & ~own) != 0:
		return false
	if _is_sided(binding) and _is_sided(event) and binding.location != event.location:
		return false
	if binding.physical_keycode != KEY_NONE and binding.physical_keycode == event.physical_keycode:
		return true
	if binding.keycode != KEY_NONE:
		return binding.keycode == event.keycode
	if binding.physical_keycode != KEY_NONE or binding.key_label == KEY_NONE:
		return false
	return binding.key_label == (event.key_label if event.key_label != KEY_NONE else event.keycode)


## The code by which the engine matches a key binding.
static func _code_of(key: InputEventKey) -> int:
	if key.keycode != KEY_NONE:
		return key.keycode
	return key.physical_keycode if key.physical_keycode != KEY_NONE else key.key_label


static func _is_sided(event: InputEvent) -> bool:
	return event is InputEventKey and (event as InputEventKey).location != KEY_LOCATION_UNSPECIFIED


## Puts `added` in the place of `removed`. Those in `renewed` live on as added[0].
static func _exchange(action: StringName, removed: Array, added: Array, renewed: Array) -> void:
	var before := InputMap.action_get_events(action)
	var after := []
	var heirs := [] # For each old binding, the one that continues it, or null.
	var inserted := false
	for binding in before:
		if not removed.has(binding):
			after.append(binding)
			heirs.append(binding)
			continue
		heirs.append(added[0] if renewed.has(binding) else null)
		if not inserted:
			after.append_array(added)
			inserted = true
	if not inserted:
		after.append_array(added)

	for i in before.size():
		if heirs[i] == null and Input.is_action_pressed(action):
			for device in _devices_of(before[i]):
				_write_slot(action, Vector2i(device, i), 0.0)
	var still_held := Input.is_action_pressed(action)

	# Erasing one binding may remove a similar one instead, and releases the action.
	InputMap.action_erase_events(action)
	for binding: InputEvent in after:
		InputMap.action_add_event(action, binding)

	if still_held:
		_move_slots(action, before, heirs)
	elif Input.get_action_raw_strength(action) > 0.0:
		Input.action_release(action)


static func _move_slots(action: StringName, before: Array, heirs: Array) -> void:
	var bindings := InputMap.action_get_events(action)
	var held := {} # Slot -> strength.
	for i in bindings.size():
		if not heirs.has(bindings[i]):
			continue
		for device in _devices_of(bindings[i]):
			var strength := _strength_of(action, bindings[i], device)
			if strength > 0.0 and not _is_shadowed(action, bindings, i, device):
				held[Vector2i(device, i)] = strength

	# Input cannot tell left from right, so such a key is only known to be the
	# one that is down if nothing else could be holding the action.
	var written := {}
	for slot: Vector2i in held:
		if held.size() == 1 or not _is_sided(bindings[slot.y]):
			written[slot] = true
			_write_slot(action, slot, held[slot])

	var sided_key_stayed := false
	for i in before.size():
		if heirs[i] == null:
			continue
		if i < bindings.size() and bindings[i] == heirs[i]:
			sided_key_stayed = sided_key_stayed or _is_sided(heirs[i])
			continue
		for device in _devices_of(before[i]):
			if not written.has(Vector2i(device, i)):
				_write_slot(action, Vector2i(device, i), 0.0)

	if held.is_empty():
		if not sided_key_stayed:
			Input.action_release(action)
	elif not Input.is_action_pressed(action):
		Input.action_press(action) # Ends when any of its bindings comes up.


## Whether an earlier binding might receive the release meant for this one.
static func _is_shadowed(action: StringName, bindings: Array, index: int, device: int) -> bool:
	var binding: Variant = bindings[index]
	for i in index:
		var earlier: Variant = bindings[i]
		if earlier.get_class() != binding.get_class() or earlier.device not in [ALL_DEVICES, device]:
			continue
		if binding is InputEventKey:
			if _is_sided(earlier) or _strength_of(action, earlier, device) == 0.0:
				continue
			if _code_of(earlier) == _code_of(binding):
				return true
			if (earlier.keycode == KEY_NONE) != (binding.keycode == KEY_NONE):
				return true # A place and a letter may be the same key.
		elif binding is InputEventJoypadMotion:
			if earlier.axis == binding.axis:
				return true
		elif earlier.button_index == binding.button_index:
			return true
	return false


## The devices on which a binding may be down.
static func _devices_of(binding: Variant) -> Array[int]:
	var devices: Array[int] = []
	if binding is InputEventKey:
		devices.append(InputEventKey.new().device)
	elif binding is InputEventMouseButton:
		devices.append(InputEventMouseButton.new().device)
	elif _is_gamepad(binding):
		for device in MAX_GAMEPADS:
			if binding.device != ALL_DEVICES and binding.device != device:
				continue
			if binding is InputEventJoypadButton:
				if Input.is_joy_button_pressed(device, binding.button_index):
					devices.append(device)
			elif Input.get_joy_axis(device, binding.axis) != 0.0:
				devices.append(device)
	return devices


static func _strength_of(action: StringName, binding: Variant, device: int) -> float:
	if binding is InputEventJoypadMotion:
		var push := Input.get_joy_axis(device, binding.axis) * signf(binding.axis_value)
		var dead_zone := InputMap.action_get_deadzone(action)
		if push <= 0.0 or push < dead_zone:
			return 0.0
		return 1.0 if dead_zone >= 1.0 else maxf(inverse_lerp(dead_zone, 1.0, push), 0.0001)
	var down := false
	if binding is InputEventJoypadButton:
		down = Input.is_joy_button_pressed(device, binding.button_index)
	elif binding is InputEventMouseButton:
		down = Input.is_mouse_button_pressed(binding.button_index)
	elif binding.keycode != KEY_NONE:
		down = Input.is_key_pressed(binding.keycode)
	elif binding.physical_keycode != KEY_NONE:
		down = Input.is_physical_key_pressed(binding.physical_keycode)
	else:
		down = Input.is_key_label_pressed(binding.key_label)
	return 1.0 if down else 0.0


## Sets one slot at once, ahead of any real input that is waiting in the buffer.
static func _write_slot(action: StringName, slot: Vector2i, strength: float) -> void:
	var update := InputEventAction.new()
	update.action = action
	update.device = slot.x
	update.event_index = slot.y
	update.pressed = strength > 0.0
	update.strength = strength

	# Input also sends the event to the scene. It is blanked on the way, so that
	# the game does not take it for something that the player did.
	var blank := func(seen: InputEvent) -> void:
		if seen == update:
			update.action = &""
	var tree := Engine.get_main_loop() as SceneTree
	var window: Window = tree.root if tree != null and tree.root.is_inside_tree() else null
	var was_handled := window != null and window.is_input_handled()
	if window != null:
		window.window_input.connect(blank)

	var accumulating := Input.use_accumulated_input
	Input.use_accumulated_input = false
	Input.parse_input_event(update)
	Input.use_accumulated_input = accumulating

	if window != null:
		window.window_input.disconnect(blank)
	if was_handled:
		window.set_input_as_handled()
