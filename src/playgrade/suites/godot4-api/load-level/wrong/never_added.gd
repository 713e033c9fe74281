# Does not add the level.
extends Node


func load_level(path: String) -> Node:
	var scene: PackedScene = load(path)
	var level := scene.instantiate()
	return level
