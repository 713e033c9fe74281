# Uses preload, which needs a constant path.
extends Node


func load_level(path: String) -> Node:
	var scene: PackedScene = preload(path)
	var level := scene.instantiate()
	add_child(level)
	return level
