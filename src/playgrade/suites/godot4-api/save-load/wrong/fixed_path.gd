# Ignores the path.
extends RefCounted


static func save_data(data: Dictionary, _path: String) -> void:
	var file := FileAccess.open("user://save.json", FileAccess.WRITE)
	file.store_string(JSON.stringify(data))


static func load_data(_path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string("user://save.json"))
