# Reads the file on another thread, and waits for it.
extends Node


func load_level(path: String) -> Node:
	ResourceLoader.load_threaded_request(path)
	var scene: PackedScene = ResourceLoader.load_threaded_get(path)
	var level := scene.instantiate()
	add_child(level)
	return level
