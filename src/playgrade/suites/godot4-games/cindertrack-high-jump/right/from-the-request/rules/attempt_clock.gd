class_name AttemptClock
extends RefCounted
## The time allowed for one attempt at a field event.

## Sent whenever the whole seconds on show change.
signal turned(seconds: int)

const ALLOWED := 20
const WARNING := 5
const SLACK := 0.000001

var _left := float(ALLOWED)


func reset() -> void:
	_left = ALLOWED
	turned.emit(seconds())


func advance(delta: float) -> void:
	var before := seconds()
	_left = maxf(_left - delta, 0.0)
	if seconds() != before:
		turned.emit(seconds())


## Rounded up.
func seconds() -> int:
	return ceili(_left - SLACK)


func has_run_out() -> bool:
	return seconds() <= 0
