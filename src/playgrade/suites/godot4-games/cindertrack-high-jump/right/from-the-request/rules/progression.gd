class_name Progression
extends RefCounted
## The score in a high jump. Heights are held in whole centimetres, so that they never drift.

const BIG_STEP := 10
const SMALL_STEP := 5
const SMALL_STEPS_FROM := 200
const HIGHEST := 250
const MISSES_ALLOWED := 2

## In a row, at whatever heights.
var misses := 0
var _bar: int
var _cleared := 0


func _init(opening_height: float) -> void:
	_bar = roundi(opening_height * 100.0)


func to_data() -> Array:
	return [_bar, _cleared, misses]


func restore(data: Array) -> void:
	_bar = data[0]
	_cleared = data[1]
	misses = data[2]


func height() -> float:
	return _bar / 100.0


func best() -> float:
	return _cleared / 100.0


func clear() -> void:
	_cleared = _bar
	misses = 0


func miss() -> void:
	misses += 1


func has_cleared_height() -> bool:
	return _cleared == _bar


## False if the bar can go no higher.
func raise() -> bool:
	if _bar >= HIGHEST:
		return false
	_bar += BIG_STEP if _bar < SMALL_STEPS_FROM else SMALL_STEP
	return true


func is_over() -> bool:
	return misses > MISSES_ALLOWED or _cleared >= HIGHEST
