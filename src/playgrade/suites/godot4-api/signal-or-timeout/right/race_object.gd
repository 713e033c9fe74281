# Awaits a helper object that the signal and the timer race to finish.
extends Node


class Race:
	extends RefCounted
	signal finished(by_signal: bool)

	func on_signal() -> void:
		finished.emit(true)

	func on_timeout() -> void:
		finished.emit(false)


func wait_for(sig: Signal, seconds: float) -> bool:
	var race := Race.new()
	sig.connect(race.on_signal, CONNECT_ONE_SHOT)
	get_tree().create_timer(seconds, false).timeout.connect(race.on_timeout)
	return await race.finished
