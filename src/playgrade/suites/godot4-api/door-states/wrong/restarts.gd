# A second use while it is opening starts the wait again.
extends Node

var _state := "CLOSED"
var _left := 0.5


func _process(delta: float) -> void:
	if _state == "OPENING":
		_left -= delta
		if _left <= 0:
			_state = "OPEN"


func interact() -> void:
	if _state != "OPEN":
		_left = 0.5
		_state = "OPENING"


func get_state_name() -> String:
	return _state
