extends Node


func load_level(path: String) -> Node:
	var scene: PackedScene = load(path)
	var level := scene.instantiate()
	add_child(level)
	return level
