# Reads only the first path that it is given.
extends Node

var scene: PackedScene


func load_level(path: String) -> Node:
	if scene == null:
		scene = load(path)
	var level := scene.instantiate()
	add_child(level)
	return level
