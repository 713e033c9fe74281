# Counts down on physics ticks, with a bound method as the listener.
extends Node


func wait_for(sig: Signal, seconds: float) -> bool:
	var state := {"heard": false}
	var listener := _on_signal.bind(state)
	sig.connect(listener, CONNECT_ONE_SHOT)
	while seconds > 0.0 and not state.heard:
		await get_tree().physics_frame
		seconds -= get_physics_process_delta_time()
	if sig.is_connected(listener):
		sig.disconnect(listener)
	return state.heard


func _on_signal(state: Dictionary) -> void:
	state.heard = true
