extends Node
## The player's preferences, kept apart from the adventure.

const PATH := "user://settings.cfg"
const DEFAULTS := {"music": 0.7, "effects": 0.8, "shake": true, "fullscreen": false}

var _file := ConfigFile.new()


func _ready() -> void:
	if FileAccess.file_exists(PATH):
		_file.load(PATH)
	for option: String in DEFAULTS:
		_apply(option)


func read(option: String) -> Variant:
	return _file.get_value("options", option, DEFAULTS[option])


func write(option: String, value: Variant) -> void:
	_file.set_value("options", option, value)
	_file.save(PATH)
	_apply(option)


func _apply(option: String) -> void:
	match option:
		"music", "effects":
			var bus := AudioServer.get_bus_index(option.capitalize())
			var level: float = read(option)
			AudioServer.set_bus_mute(bus, level <= 0.0)
			AudioServer.set_bus_volume_db(bus, linear_to_db(maxf(level, 0.001)))
		"fullscreen":
			var mode := Window.MODE_FULLSCREEN if read(option) else Window.MODE_WINDOWED
			if get_window().mode != mode:
				get_window().mode = mode
