extends Node

signal pressed(action: StringName)
signal released(action: StringName)

var _inputs := {}
var _log := []


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _input(event: InputEvent) -> void:
	_log.append([event, false])


func watch(action: StringName) -> void:
	_inputs[action] = _inputs.get(action, {})


func is_held(action: StringName) -> bool:
	return true in _inputs.get(action, {}).values()


func _unhandled_input(_event: InputEvent) -> void:
	_log[-1][1] = not get_tree().paused


func _process(_delta: float) -> void:
	for action: StringName in _inputs:
		var inputs: Dictionary = _inputs[action]
		for entry: Array in _log:
			var event: InputEvent = entry[0]
			var id := str(
				event.device, event.get("keycode"), event.get("button_index"), event.get("axis")
			)
			var before := is_held(action)
			if event.is_action_released(action):
				inputs.erase(id)
			elif event.is_action_pressed(action):
				inputs[id] = inputs.get(id, entry[1])
			if before != is_held(action):
				(released if before else pressed).emit(action)
		if get_tree().paused and is_held(action):
			for id: String in inputs:
				inputs[id] = false
			released.emit(action)
	_log.clear()
