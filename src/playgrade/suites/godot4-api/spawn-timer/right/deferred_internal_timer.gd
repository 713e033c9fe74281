# Defers everything, and leaves an internal Timer running on physics ticks.
extends Node

var spawned_count := 0


func _enter_tree() -> void:
	var timer := Timer.new()
	timer.wait_time = 0.25
	timer.autostart = true
	timer.process_callback = Timer.TIMER_PROCESS_PHYSICS
	timer.timeout.connect(_spawn)
	add_child.call_deferred(timer, false, INTERNAL_MODE_BACK)


func _spawn() -> void:
	if spawned_count < 4:
		spawned_count += 1
		add_child.call_deferred(Marker2D.new())
