# Reads the wall clock.
extends Node

enum State { CLOSED, OPENING, OPEN }

var _state := State.CLOSED


func interact() -> void:
	if _state != State.CLOSED:
		return
	_state = State.OPENING
	var end := Time.get_ticks_msec() + 500
	while Time.get_ticks_msec() < end:
		await get_tree().process_frame
	_state = State.OPEN


func get_state_name() -> String:
	return State.keys()[_state]
