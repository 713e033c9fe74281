# Its functions need an instance.
extends RefCounted


func save_data(data: Dictionary, path: String) -> void:
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_string(JSON.stringify(data))


func load_data(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(path))
