extends Node

signal pressed(action: StringName)
signal released(action: StringName)

var _down := {}
var _counted := {}
var _fresh := []


func _ready() -> void:
	process_mode = PROCESS_MODE_PAUSABLE
	# The window tells of every event before any node can consume it.
	get_window().window_input.connect(_see)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		for action: StringName in _counted:
			for input: Array in _counted[action].keys():
				_lift(action, input)


func watch(action: StringName) -> void:
	if action not in _down:
		_down[action] = {}
		_counted[action] = {}


func is_held(action: StringName) -> bool:
	return not _counted.get(action, {}).is_empty()


func _unhandled_input(event: InputEvent) -> void:
	for action: StringName in _fresh:
		var was_held := is_held(action)
		_counted[action][_identify(event)] = true
		if not was_held:
			pressed.emit(action)


func _see(event: InputEvent) -> void:
	_fresh = []
	var input := _identify(event)
	for action: StringName in _down:
		if event.is_echo() or not event.is_action(action):
			continue
		if not event.is_action_pressed(action):
			_down[action].erase(input)
			_lift(action, input)
		elif input not in _down[action]:
			_down[action][input] = true
			_fresh.append(action)


func _lift(action: StringName, input: Array) -> void:
	if _counted[action].erase(input) and not is_held(action):
		released.emit(action)


func _identify(event: InputEvent) -> Array:
	return [
		event.device, event.get("physical_keycode"), event.get("button_index"), event.get("axis")
	]
