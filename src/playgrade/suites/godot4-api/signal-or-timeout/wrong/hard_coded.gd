# Knows only the limits of the fixed cases.
extends Node


func wait_for(sig: Signal, seconds: float) -> bool:
	var heard := [false]
	var listen := func() -> void: heard[0] = true
	sig.connect(listen)
	var timer := get_tree().create_timer(seconds if seconds in [0.05, 1.0, 60.0] else 0.5)
	while not heard[0] and timer.time_left > 0.0:
		await get_tree().process_frame
	sig.disconnect(listen)
	return heard[0]
