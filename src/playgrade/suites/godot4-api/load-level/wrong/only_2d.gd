# Refuses a scene whose root is not a Node2D.
extends Node


func load_level(path: String) -> Node:
	var scene: PackedScene = load(path)
	var level := scene.instantiate() as Node2D
	if level == null:
		return null
	add_child(level)
	return level
