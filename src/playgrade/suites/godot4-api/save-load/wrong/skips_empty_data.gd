# Leaves the old file when the data is empty.
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	if data.is_empty():
		return
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_string(JSON.stringify(data))


static func load_data(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(path))
