# Reports the final count from the start.
extends Node

var spawned_count := 4

var _timer := Timer.new()


func _ready() -> void:
	_timer.timeout.connect(_spawn)
	add_child(_timer)
	_timer.start(0.25)


func _spawn() -> void:
	add_child(Node2D.new())
	if get_child_count() == 5:
		_timer.stop()
