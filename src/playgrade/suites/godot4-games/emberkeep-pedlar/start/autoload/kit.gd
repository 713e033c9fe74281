extends Node
## What Wren has bought from the pedlar.

const PATH := "user://kit.cfg"
const EDGE := preload("res://data/attacks/sword.tres")

var boomerang_out := false

var _file := ConfigFile.new()


func _ready() -> void:
	if FileAccess.file_exists(PATH):
		_file.load(PATH)


func owns(id: StringName) -> bool:
	return _file.get_value("owned", id, false)


func add(id: StringName) -> void:
	_file.set_value("owned", id, true)
	_file.save(PATH)


func sharpen() -> void:
	var edge: Attack = EDGE
	edge.damage += 1
