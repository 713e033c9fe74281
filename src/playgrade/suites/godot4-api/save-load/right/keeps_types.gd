# Uses Godot's type-keeping form of JSON, so ints stay ints.
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_string(JSON.stringify(JSON.from_native(data)))


static func load_data(path: String) -> Dictionary:
	return JSON.to_native(JSON.parse_string(FileAccess.get_file_as_string(path)))
