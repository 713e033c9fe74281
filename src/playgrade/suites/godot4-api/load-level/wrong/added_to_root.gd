# Adds the level to the root of the tree.
extends Node


func load_level(path: String) -> Node:
	var scene: PackedScene = load(path)
	var level := scene.instantiate()
	get_tree().root.add_child(level)
	return level
