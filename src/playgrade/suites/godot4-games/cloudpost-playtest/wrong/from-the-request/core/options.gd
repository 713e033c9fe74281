class_name Options
extends Node
## What the settings screen changes. Volumes run from 0 to 1.

const FILE := "user://options.cfg"
const KEYS: Array[String] = ["music", "effects", "shake", "show_clock"]

var music := 0.7:
	set(value):
		music = value
		_set_volume("Music", value)
var effects := 0.8:
	set(value):
		effects = value
		_set_volume("Effects", value)
var shake := true:
	set(value):
		shake = value
		if not value and Main.app.current:
			Main.app.current.camera.calm()
var show_clock := true


func _ready() -> void:
	var file := ConfigFile.new()
	file.load(FILE)
	for key in KEYS:
		set(key, file.get_value("options", key, get(key)))


func write() -> void:
	var file := ConfigFile.new()
	for key in KEYS:
		file.set_value("options", key, get(key))
	file.save(FILE)


func _set_volume(bus_name: String, volume: float) -> void:
	var bus := AudioServer.get_bus_index(bus_name)
	AudioServer.set_bus_mute(bus, volume <= 0.0)
	AudioServer.set_bus_volume_db(bus, linear_to_db(maxf(volume, 0.001)))
