# Awaits a Timer child, which the signal fires early.
extends Node


func wait_for(sig: Signal, seconds: float) -> bool:
	var timer := Timer.new()
	timer.one_shot = true
	add_child(timer)
	timer.start(seconds)
	var finish_early := func() -> void: timer.timeout.emit()
	sig.connect(finish_early)
	await timer.timeout
	sig.disconnect(finish_early)
	timer.queue_free()
	return not timer.is_stopped()
