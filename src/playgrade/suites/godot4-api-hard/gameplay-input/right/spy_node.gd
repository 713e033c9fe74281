extends Node

signal pressed(action: StringName)
signal released(action: StringName)

var _actions := {}
var _states := {}
var _spy := Spy.new()


class Spy:
	extends Node
	signal saw(event: InputEvent)

	func _input(event: InputEvent) -> void:
		saw.emit(event)


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	_spy.process_mode = PROCESS_MODE_ALWAYS
	_spy.saw.connect(_saw)
	get_tree().root.add_child.call_deferred(_spy, false, INTERNAL_MODE_BACK)


func _process(_delta: float) -> void:
	if get_tree().paused:
		for key: Array in _states:
			_states[key] = "stale"
		_report()


func watch(action: StringName) -> void:
	_actions[action] = is_held(action)


func is_held(action: StringName) -> bool:
	return _actions.get(action, false)


func _saw(event: InputEvent) -> void:
	for key: Array in _states:
		if _states[key] == "new":
			_states[key] = "stale"
	for action: StringName in _actions:
		var key := [
			action, event.device, event.get("keycode"), event.get("button_index"), event.get("axis")
		]
		if event.is_action_released(action):
			_states.erase(key)
		elif event.is_action_pressed(action) and key not in _states:
			_states[key] = "new"
	_report()


func _unhandled_input(_event: InputEvent) -> void:
	for key: Array in _states:
		if _states[key] == "new" and not get_tree().paused:
			_states[key] = "counts"
	_report()


func _report() -> void:
	for action: StringName in _actions:
		var held := _states.keys().any(
			func(key: Array) -> bool: return key[0] == action and _states[key] == "counts"
		)
		if held != _actions[action]:
			_actions[action] = held
			(pressed if held else released).emit(action)
