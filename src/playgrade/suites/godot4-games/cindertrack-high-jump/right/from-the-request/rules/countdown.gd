class_name Countdown
extends RefCounted
## The time allowed for an attempt in the field.

const ALLOWED := 20.0
const WARNING := 5
## Sixty sixtieths do not add up to exactly one.
const SLACK := 0.0001

var left := ALLOWED


## True if it has just turned to one of its last few seconds.
func advance(delta: float) -> bool:
	var before := seconds()
	left = maxf(left - delta, 0.0)
	return seconds() != before and seconds() <= WARNING and not has_run_out()


## Rounded up.
func seconds() -> int:
	return ceili(left - SLACK)


func has_run_out() -> bool:
	return seconds() <= 0
