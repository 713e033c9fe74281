class_name History
extends RefCounted
## The last few seconds of a race, a moment for every few ticks, and the player's rewinds.

const STATE: Array[StringName] = [&"rewinds_left", &"_moments"]
const REWINDS := 3
const TICKS_APART := 4
## Three seconds.
const MOMENTS_BACK := 45

var rewinds_left := REWINDS

var _moments := []


func is_due(clock: float) -> bool:
	return roundi(clock * Engine.physics_ticks_per_second) % TICKS_APART == 0


func note(moment: Array) -> void:
	_moments.append(moment)
	while _moments.size() > rewinds_left * MOMENTS_BACK + 1:
		_moments.pop_front()


func can_rewind() -> bool:
	return rewinds_left > 0 and _moments.size() > MOMENTS_BACK


## Spends a rewind, and returns the moment to go back to.
func rewind() -> Array:
	rewinds_left -= 1
	_moments.resize(_moments.size() - MOMENTS_BACK)
	return _moments.back()
