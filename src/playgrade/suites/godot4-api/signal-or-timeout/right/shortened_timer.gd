# Awaits one timer, whose time the signal cuts to nothing.
extends Node


func wait_for(sig: Signal, seconds: float) -> bool:
	var timer := get_tree().create_timer(seconds)
	var heard := []
	var cut_short := func() -> void:
		heard.append(true)
		timer.time_left = 0.0
	sig.connect(cut_short, CONNECT_ONE_SHOT | CONNECT_DEFERRED)
	await timer.timeout
	return not heard.is_empty()
