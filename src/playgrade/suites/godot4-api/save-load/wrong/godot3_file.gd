# Uses File and to_json, as in Godot 3.
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	var file := File.new()
	file.open(path, File.WRITE)
	file.store_string(to_json(data))


static func load_data(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(path))
