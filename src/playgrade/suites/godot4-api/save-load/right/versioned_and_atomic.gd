# Wraps the data beside a version, and renames a draft into place.
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	var file := FileAccess.open(path + ".tmp", FileAccess.WRITE)
	file.store_buffer(JSON.stringify({"version": 1, "data": data}).to_utf8_buffer())
	file.close()
	DirAccess.rename_absolute(path + ".tmp", path)


static func load_data(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_bytes(path).get_string_from_utf8()).data
