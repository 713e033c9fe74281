extends Node

enum State { CLOSED, OPENING, OPEN }

var _state := State.CLOSED


func interact() -> void:
	if _state != State.CLOSED:
		return
	_state = State.OPENING
	await get_tree().create_timer(0.5).timeout
	_state = State.OPEN


func get_state_name() -> String:
	return State.keys()[_state]
