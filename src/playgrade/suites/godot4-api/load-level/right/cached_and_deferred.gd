# Keeps the scenes that it has read, and adds the child at the end of the frame.
extends Node

static var _scenes := {}


func load_level(path: String) -> Node:
	if path not in _scenes:
		_scenes[path] = load(path)
	var level: Node = _scenes[path].instantiate()
	add_child.call_deferred(level)
	return level
