## Input, sent as the events that real devices send.
##
## The probe names no global enum, such as Key: a game's class of that name would stand for it.

const MOUSE_BUTTONS := {
	"mouse left": MOUSE_BUTTON_LEFT,
	"mouse right": MOUSE_BUTTON_RIGHT,
	"mouse middle": MOUSE_BUTTON_MIDDLE,
	"wheel up": MOUSE_BUTTON_WHEEL_UP,
	"wheel down": MOUSE_BUTTON_WHEEL_DOWN,
}
# In the order of JoyButton, and of JoyAxis.
const PAD_BUTTONS := [
	"pad a",
	"pad b",
	"pad x",
	"pad y",
	"pad back",
	"pad guide",
	"pad start",
	"pad left stick",
	"pad right stick",
	"pad left shoulder",
	"pad right shoulder",
	"pad up",
	"pad down",
	"pad left",
	"pad right",
]
const PAD_AXES := [
	"pad left x",
	"pad left y",
	"pad right x",
	"pad right y",
	"pad left trigger",
	"pad right trigger"
]


static func enter_window(state: Dictionary) -> void:
	var root: Window = state.tree.root
	state.merge({"pointer": Vector2(root.size / 2), "buttons": 0, "keys": {}, "held": {}})
	root.mouse_passthrough = true  # or the display would echo each move, at a time of its choosing
	root.notify_mouse_entered()


## A value of 0 releases the control. An axis takes -1 to 1.
static func op_control(state: Dictionary, request: Dictionary, _node: Node) -> Dictionary:
	var control: String = request.control
	var value: float = request.value
	# A control is released through the same binding that pressed it.
	var event: InputEvent = null if value else state.held.get(control)
	if event == null and InputMap.has_action(control):
		event = _action_event(control, value)
	elif event == null:
		event = _device_event(control.to_lower())
	if event == null:
		return {"error": "unknown control"}
	state.held[control] = event.duplicate() if value else null
	if event is InputEventJoypadMotion:
		event.axis_value *= value
	else:
		event.set("pressed", value != 0)
	if event is InputEventKey:
		_complete_key(state, event)
	elif event is InputEventMouseButton:
		var bit: int = 1 << (event.button_index - 1)
		state.buttons = state.buttons | bit if value else state.buttons & ~bit
		_complete_mouse(state, event)
	Input.parse_input_event(event)
	return {"done": true}


static func op_type(_state: Dictionary, request: Dictionary, _node: Node) -> Dictionary:
	for character: String in request.text:
		for pressed: bool in [true, false]:
			var event := InputEventKey.new()
			event.keycode = OS.find_keycode_from_string(character)
			event.unicode = character.unicode_at(0)
			event.pressed = pressed
			Input.parse_input_event(event)
	return {"done": true}


## Moves the pointer `to` a spot on the screen or, as for looking around, just reports a move `by`.
static func op_mouse(state: Dictionary, request: Dictionary, root: Node) -> Dictionary:
	var to_window := (root as Window).get_final_transform()
	var event := InputEventMouseMotion.new()
	if request.has("to"):
		var spot := to_window * Vector2(request.to[0], request.to[1])
		event.relative = spot - state.pointer
		state.pointer = spot
		if state.has_window and Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
			DisplayServer.warp_mouse(spot)  # get_global_mouse_position() asks the display
	else:
		event.relative = to_window.basis_xform(Vector2(request.by[0], request.by[1]))
	event.screen_relative = event.relative
	event.velocity = event.relative * 60
	event.screen_velocity = event.velocity
	_complete_mouse(state, event)
	Input.parse_input_event(event)
	return {"done": true}


## What a player would press for that action. Only one with no binding gets a bare action event.
static func _action_event(action: String, value: float) -> InputEvent:
	var is_partial := value != 0 and value != 1
	var bound := InputMap.action_get_events(action)
	var sticks := bound.filter(
		func(event: InputEvent) -> bool: return event is InputEventJoypadMotion
	)
	var chosen := sticks if is_partial else bound
	if chosen:
		var event: InputEvent = chosen[0].duplicate()
		event.device = maxi(event.device, 0)
		return event
	var bare := InputEventAction.new()
	bare.action = action
	bare.strength = value
	return bare


static func _device_event(control: String) -> InputEvent:
	var event: InputEvent
	if control in MOUSE_BUTTONS:
		event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTONS[control]
	elif control in PAD_BUTTONS:
		event = InputEventJoypadButton.new()
		event.button_index = PAD_BUTTONS.find(control)
	elif control in PAD_AXES:
		event = InputEventJoypadMotion.new()
		event.axis = PAD_AXES.find(control)
		event.axis_value = 1
	elif OS.find_keycode_from_string(control) & KEY_CODE_MASK:
		var code := OS.find_keycode_from_string(control)
		event = InputEventKey.new()
		event.keycode = code & KEY_CODE_MASK
		event.shift_pressed = code & KEY_MASK_SHIFT
		event.ctrl_pressed = code & KEY_MASK_CTRL
		event.alt_pressed = code & KEY_MASK_ALT
	return event


## A binding names a key in one way, but a real event names it in all three.
static func _complete_key(state: Dictionary, event: InputEventKey) -> void:
	var code: int = event.keycode if event.keycode else event.physical_keycode
	code = code if code else event.key_label
	event.keycode = code
	event.physical_keycode = code
	event.key_label = code
	_add_modifiers(state, event)
	state.keys[code] = event.pressed
	if code < KEY_SPECIAL and event.pressed:
		event.unicode = code if event.shift_pressed else char(code).to_lower().unicode_at(0)


static func _complete_mouse(state: Dictionary, event: InputEventMouse) -> void:
	event.position = state.pointer
	event.global_position = state.pointer
	event.button_mask = state.buttons
	_add_modifiers(state, event)


static func _add_modifiers(state: Dictionary, event: InputEventWithModifiers) -> void:
	event.shift_pressed = event.shift_pressed or state.keys.get(KEY_SHIFT, false)
	event.ctrl_pressed = event.ctrl_pressed or state.keys.get(KEY_CTRL, false)
	event.alt_pressed = event.alt_pressed or state.keys.get(KEY_ALT, false)
