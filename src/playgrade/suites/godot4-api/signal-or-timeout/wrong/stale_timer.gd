# Leaves an old wait's timer to end the next wait.
extends Node

signal finished(by_signal: bool)


func wait_for(sig: Signal, seconds: float) -> bool:
	sig.connect(func() -> void: finished.emit(true), CONNECT_ONE_SHOT)
	get_tree().create_timer(seconds).timeout.connect(func() -> void: finished.emit(false))
	return await finished
