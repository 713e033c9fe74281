# Waits with a tween, and lets an open door be closed.
extends Node

var _state := &"CLOSED"


func interact() -> void:
	match _state:
		&"CLOSED":
			_state = &"OPENING"
			create_tween().tween_callback(func() -> void: _state = &"OPEN").set_delay(0.5)
		&"OPEN":
			_state = &"CLOSED"


func get_state_name() -> String:
	return _state
