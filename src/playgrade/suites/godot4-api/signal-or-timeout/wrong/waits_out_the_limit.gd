# Gives the right result, but only at the limit.
extends Node


func wait_for(sig: Signal, seconds: float) -> bool:
	var heard := [false]
	var listen := func() -> void: heard[0] = true
	sig.connect(listen)
	var timer := get_tree().create_timer(seconds)
	await timer.timeout
	sig.disconnect(listen)
	return heard[0]
