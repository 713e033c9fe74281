# Writes over the old file, leaving its tail behind shorter data.
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	var mode := FileAccess.READ_WRITE if FileAccess.file_exists(path) else FileAccess.WRITE
	var file := FileAccess.open(path, mode)
	file.store_string(JSON.stringify(data))


static func load_data(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(path))
