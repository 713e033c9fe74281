# Returns the PackedScene, not its instance.
extends Node


func load_level(path: String):
	var scene: PackedScene = load(path)
	var level := scene.instantiate()
	add_child(level)
	return scene
