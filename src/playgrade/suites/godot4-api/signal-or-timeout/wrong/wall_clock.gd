# Reads the wall clock.
extends Node


func wait_for(sig: Signal, seconds: float) -> bool:
	var heard := [false]
	var listen := func() -> void: heard[0] = true
	sig.connect(listen)
	var end := Time.get_ticks_msec() + seconds * 1000.0
	while not heard[0] and Time.get_ticks_msec() < end:
		await get_tree().process_frame
	sig.disconnect(listen)
	return heard[0]
