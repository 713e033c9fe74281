# Adds a second instance.
extends Node


func load_level(path: String) -> Node:
	var scene: PackedScene = load(path)
	var level := scene.instantiate()
	add_child(level)
	add_child(scene.instantiate())
	return level
