# Stores no state: it works it out from the game time since the first use.
extends Node

var _used := false
var _elapsed := 0.0


func _process(delta: float) -> void:
	if _used:
		_elapsed += delta


func interact() -> void:
	_used = true


func get_state_name() -> String:
	if not _used:
		return "CLOSED"
	return "OPENING" if _elapsed < 0.5 else "OPEN"
