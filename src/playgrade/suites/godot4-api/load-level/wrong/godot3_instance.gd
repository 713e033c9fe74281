# Calls instance(), as in Godot 3.
extends Node


func load_level(path: String) -> Node:
	var scene: PackedScene = load(path)
	var level = scene.instance()
	add_child(level)
	return level
