# Sets a local from a lambda, which changes only the lambda's copy.
extends Node


func wait_for(sig: Signal, seconds: float) -> bool:
	var heard := false
	var listen := func() -> void: heard = true
	sig.connect(listen)
	var timer := get_tree().create_timer(seconds)
	while not heard and timer.time_left > 0.0:
		await get_tree().process_frame
	sig.disconnect(listen)
	return heard
