# Frees the level before, guards against a bad path, and has a class_name.
class_name LevelLoader
extends Node

var _current: Node


func load_level(path: String) -> Node:
	if not ResourceLoader.exists(path, "PackedScene"):
		push_error("No scene at %s" % path)
		return null
	if is_instance_valid(_current):
		_current.queue_free()
	_current = (ResourceLoader.load(path) as PackedScene).instantiate()
	add_child(_current, true)
	return _current
