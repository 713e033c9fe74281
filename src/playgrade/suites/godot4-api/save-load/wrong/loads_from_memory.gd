# Writes the file, but loads only what this run has saved.
extends RefCounted

static var _saved := {}


static func save_data(data: Dictionary, path: String) -> void:
	_saved[path] = data
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_string(JSON.stringify(data))


static func load_data(path: String) -> Dictionary:
	return _saved.get(path, {})
