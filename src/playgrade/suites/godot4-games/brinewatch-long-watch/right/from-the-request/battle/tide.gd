class_name Tide
extends Node
## Sends the waves. The first waits for the player, and each later one follows a lull.

signal surfaced(creep: StringName, road: int)

const LULL := 15.0

var waves: Array[Wave] = []
## How many waves have been sent.
var sent := 0
var lull_left := 0.0

var _clock := 0.0
var _pending: Array[Dictionary] = []


func tick(delta: float) -> void:
	if not _pending.is_empty():
		_clock += delta
		while not _pending.is_empty() and _pending[0].time <= _clock:
			var entry: Dictionary = _pending.pop_front()
			surfaced.emit(entry.creep, entry.road)
		if can_send():
			lull_left = LULL
	elif sent > 0 and can_send():
		lull_left -= delta
		if lull_left <= 0.0:
			send()


func can_send() -> bool:
	return _pending.is_empty() and sent < waves.size()


func is_spent() -> bool:
	return _pending.is_empty() and sent == waves.size()


## The gold for sending the next wave now.
func bonus() -> int:
	return floori(lull_left)


func upcoming() -> Wave:
	return waves[sent] if sent < waves.size() else null


func send() -> void:
	_pending = waves[sent].timetable()
	_clock = 0.0
	lull_left = 0.0
	sent += 1
	Speaker.play(&"horn")


func capture() -> Dictionary:
	return {"sent": sent, "lull": lull_left, "clock": _clock, "pending": _pending.duplicate()}


func restore(state: Dictionary) -> void:
	sent = state.sent
	lull_left = state.lull
	_clock = state.clock
	_pending.assign(state.pending.duplicate())
