# Returns the file's text without parsing it.
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_string(JSON.stringify(data))


static func load_data(path: String):
	return FileAccess.get_file_as_string(path)
