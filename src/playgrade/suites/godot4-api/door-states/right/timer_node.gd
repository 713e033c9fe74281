# Uses a Timer child, and refers to its own class_name.
class_name Door
extends Node

enum State { CLOSED, OPENING, OPEN }

var state: Door.State = State.CLOSED

var _timer := Timer.new()


func _ready() -> void:
	_timer.one_shot = true
	_timer.timeout.connect(func() -> void: state = State.OPEN)
	add_child(_timer)


func interact() -> void:
	if state == State.CLOSED:
		state = State.OPENING
		_timer.start(0.5)


func get_state_name() -> String:
	return State.find_key(state)
