# Adds the nodes to its parent.
extends Node

var spawned_count := 0

var _timer := Timer.new()


func _ready() -> void:
	_timer.timeout.connect(_spawn)
	add_child(_timer)
	_timer.start(0.25)


func _spawn() -> void:
	add_sibling(Node2D.new())
	spawned_count += 1
	if spawned_count == 4:
		_timer.stop()
