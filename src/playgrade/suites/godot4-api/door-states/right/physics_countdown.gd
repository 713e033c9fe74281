# Counts down on physics ticks, with strings for states.
extends Node

var _state := "CLOSED"
var _left := 0.5


func _physics_process(delta: float) -> void:
	if _state == "OPENING":
		_left -= delta
		if _left <= 0:
			_state = "OPEN"


func interact() -> void:
	if _state == "CLOSED":
		_state = "OPENING"


func get_state_name() -> String:
	return _state
