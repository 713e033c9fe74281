extends Node


func _init() -> void:
	Engine.get_main_loop().emit_signal("autoloading")
