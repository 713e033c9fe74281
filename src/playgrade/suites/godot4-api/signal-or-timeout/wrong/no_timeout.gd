# Waits for the signal for ever.
extends Node


func wait_for(sig: Signal, _seconds: float) -> bool:
	await sig
	return true
