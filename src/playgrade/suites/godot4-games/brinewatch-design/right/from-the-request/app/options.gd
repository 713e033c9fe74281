extends Node
## What the player chose on the options sheet.

const PATH := "user://options.cfg"
const DEFAULTS := {"music": 0.7, "effects": 0.8, "health_bars": true, "shake": true}

var _values := DEFAULTS.duplicate()


func _ready() -> void:
	var file := ConfigFile.new()
	if FileAccess.file_exists(PATH) and file.load(PATH) == OK:
		for key: String in DEFAULTS:
			_values[key] = file.get_value("options", key, DEFAULTS[key])
	_apply()


func value(key: String) -> Variant:
	return _values[key]


func choose(key: String, chosen: Variant) -> void:
	_values[key] = chosen
	_apply()
	var file := ConfigFile.new()
	for each: String in _values:
		file.set_value("options", each, _values[each])
	file.save(PATH)


func _apply() -> void:
	_set_volume(&"Music", _values["music"])
	_set_volume(&"Effects", _values["effects"])


func _set_volume(bus_name: StringName, volume: float) -> void:
	var bus := AudioServer.get_bus_index(bus_name)
	AudioServer.set_bus_mute(bus, volume <= 0.0)
	AudioServer.set_bus_volume_db(bus, linear_to_db(maxf(volume, 0.001)))
