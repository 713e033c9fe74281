# Hides Godot's own text form inside one JSON string.
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_string(JSON.stringify(var_to_str(data)))


static func load_data(path: String) -> Dictionary:
	return str_to_var(JSON.parse_string(FileAccess.get_file_as_string(path)))
