# Frees its old children after adding the new one, which goes with them.
extends Node


func load_level(path: String) -> Node:
	var scene: PackedScene = load(path)
	var level := scene.instantiate()
	add_child(level)
	for child in get_children():
		child.queue_free()
	return level
