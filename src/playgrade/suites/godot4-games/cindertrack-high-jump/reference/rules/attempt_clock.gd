class_name AttemptClock
extends RefCounted
## The time that an athlete has for one attempt in the field.

signal warned

const ALLOWED := 20.0
const WARNINGS := 5

var _left := ALLOWED


func reset() -> void:
	_left = ALLOWED


func advance(delta: float) -> void:
	var before := reading()
	_left = maxf(_left - delta, 0.0)
	if reading() != before and reading() in range(1, WARNINGS + 1):
		warned.emit()


func reading() -> int:
	return ceili(_left)


func has_run_out() -> bool:
	return _left <= 0.0
