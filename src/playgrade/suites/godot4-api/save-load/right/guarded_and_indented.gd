# Indents the file, guards against failures, and has a class_name.
class_name SaveGame
extends RefCounted


static func save_data(data: Dictionary, path: String) -> void:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		push_error("Cannot write %s" % path)
		return
	file.store_line(JSON.stringify(data, "\t", false, true))
	file.close()


static func load_data(path: String) -> Dictionary:
	if not FileAccess.file_exists(path):
		return {}
	var json := JSON.new()
	if json.parse(FileAccess.open(path, FileAccess.READ).get_as_text()) != OK:
		return {}
	return json.data if json.data is Dictionary else {}
