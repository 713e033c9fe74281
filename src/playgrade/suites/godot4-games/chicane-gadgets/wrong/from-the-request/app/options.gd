class_name Options
extends RefCounted
## What the settings screen changes. Every change is applied and written at once.

const FILE := "user://options.cfg"
const DEFAULTS := {
	"music": 0.6,
	"engines": 0.8,
	"effects": 0.8,
	"shake": true,
	"miles": false,
	"gadgets": true,
}
const BUSES := {"music": &"Music", "engines": &"Engines", "effects": &"Effects"}

var _values := DEFAULTS.duplicate()


func read() -> void:
	var file := ConfigFile.new()
	if file.load(FILE) == OK:
		for key: String in DEFAULTS:
			var stored: Variant = file.get_value("options", key, DEFAULTS[key])
			if typeof(stored) == typeof(DEFAULTS[key]):
				_values[key] = stored
	_apply()


func value(key: String) -> Variant:
	return _values[key]


func change(new_value: Variant, key: String) -> void:
	_values[key] = new_value
	_apply()
	var file := ConfigFile.new()
	for each: String in _values:
		file.set_value("options", each, _values[each])
	file.save(FILE)


func _apply() -> void:
	for key: String in BUSES:
		var bus := AudioServer.get_bus_index(BUSES[key])
		AudioServer.set_bus_volume_linear(bus, maxf(_values[key], 0.001))
		AudioServer.set_bus_mute(bus, _values[key] <= 0.0)
