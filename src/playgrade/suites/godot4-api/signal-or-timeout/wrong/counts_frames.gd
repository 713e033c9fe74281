# Assumes that a frame is 1/60 s of game time.
extends Node


func wait_for(sig: Signal, seconds: float) -> bool:
	var heard := [false]
	var listen := func() -> void: heard[0] = true
	sig.connect(listen)
	while not heard[0] and seconds > 0.0:
		seconds -= 1.0 / 60.0
		await get_tree().process_frame
	sig.disconnect(listen)
	return heard[0]
