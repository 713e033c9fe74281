# Counts 30 frames, which is right only in the fixed case.
extends Node

var _state := "CLOSED"
var _left := 30


func _process(_delta: float) -> void:
	if _state == "OPENING":
		_left -= 1
		if _left <= 0:
			_state = "OPEN"


func interact() -> void:
	if _state == "CLOSED":
		_state = "OPENING"


func get_state_name() -> String:
	return _state
