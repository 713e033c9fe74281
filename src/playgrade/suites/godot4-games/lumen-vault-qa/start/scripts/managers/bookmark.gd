class_name Bookmark
extends RefCounted
## The place at which the player left a chamber, kept on disk until they come back.

const PATH := "user://bookmark.cfg"


## The bookmark on disk. It is empty when there is none.
static func read() -> Dictionary:
	var file := ConfigFile.new()
	if file.load(PATH) != OK:
		return {}
	return file.get_value("bookmark", "place", {})


static func write(level: LevelManager) -> void:
	var file := ConfigFile.new()
	file.set_value("bookmark", "place", _capture(level))
	if file.save(PATH) != OK:
		push_warning("The place could not be saved.")


static func erase() -> void:
	if FileAccess.file_exists(PATH):
		DirAccess.remove_absolute(PATH)


static func restore(level: LevelManager, place: Dictionary) -> void:
	level.flames = place.flames
	level.sparks_found = place.sparks
	level.elapsed = place.elapsed
	level.player.global_transform = place.keeper
	for path: NodePath in place.cubes:
		level.get_node(path).global_position = place.cubes[path]
	for path: NodePath in place.levers:
		level.get_node(path).use(level.player)


static func _capture(level: LevelManager) -> Dictionary:
	var cubes := {}
	var levers := []
	for node in level.get_tree().get_nodes_in_group(&"usable"):
		if node is Cube:
			cubes[level.get_path_to(node)] = node.global_position
		elif node.active:
			levers.append(level.get_path_to(node))
	return {
		"chamber": level.chamber_index,
		"flames": level.flames,
		"sparks": level.sparks_found,
		"elapsed": level.elapsed,
		"keeper": level.player.global_transform,
		"cubes": cubes,
		"levers": levers,
	}
