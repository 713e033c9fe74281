extends Node
## The player's settings, written to disk as they change.

const FILE := "user://prefs.cfg"
const BUSES := {"music": "Music", "effects": "Effects"}

var values := {"music": 0.6, "effects": 0.8, "shake": true, "marker": true}


func _ready() -> void:
	var file := ConfigFile.new()
	if file.load(FILE) == OK:
		for key: String in values:
			values[key] = file.get_value("prefs", key, values[key])
	_apply()


func change(key: String, value: Variant) -> void:
	values[key] = value
	_apply()
	var file := ConfigFile.new()
	for setting: String in values:
		file.set_value("prefs", setting, values[setting])
	file.save(FILE)


func _apply() -> void:
	for key: String in BUSES:
		var bus := AudioServer.get_bus_index(BUSES[key])
		AudioServer.set_bus_volume_linear(bus, maxf(values[key], 0.0001))
		AudioServer.set_bus_mute(bus, values[key] <= 0.0)
