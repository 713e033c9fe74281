# Stores Godot's binary form, not JSON.
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_var(data)


static func load_data(path: String) -> Dictionary:
	return FileAccess.open(path, FileAccess.READ).get_var()
