# Loses characters outside ASCII.
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_string(JSON.stringify(data))


static func load_data(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_bytes(path).get_string_from_ascii())
