extends Node
## The player's settings.

signal changed

const PATH := "user://prefs.cfg"
const KEYS: Array[String] = ["music", "effects", "in_feet", "show_ghost"]

var music := 0.6
var effects := 0.8
var in_feet := false
var show_ghost := true


func _ready() -> void:
	var file := ConfigFile.new()
	if file.load(PATH) == OK:
		for key in KEYS:
			set(key, file.get_value("prefs", key, get(key)))
	_apply()


func choose(key: String, value: Variant) -> void:
	set(key, value)
	_apply()
	var file := ConfigFile.new()
	for each in KEYS:
		file.set_value("prefs", each, get(each))
	file.save(PATH)
	changed.emit()


func _apply() -> void:
	_set_volume(&"Music", music)
	_set_volume(&"Effects", effects)


func _set_volume(bus_name: StringName, volume: float) -> void:
	var bus := AudioServer.get_bus_index(bus_name)
	AudioServer.set_bus_mute(bus, volume <= 0.0)
	AudioServer.set_bus_volume_linear(bus, maxf(volume, 0.001))
