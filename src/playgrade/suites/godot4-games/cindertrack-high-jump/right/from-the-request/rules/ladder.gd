class_name Ladder
extends RefCounted
## The state of a high jump competition. Heights are kept in whole centimetres.

const BIG_STEP := 10
const SMALL_STEP := 5
const SMALL_STEPS_FROM := 200
const TOP := 250
const MISSES_ALLOWED := 3

## In a row.
var misses: int
var _bar: int
var _best: int


func _init(opening_height: float, data := {}) -> void:
	_bar = int(data.get("bar", roundi(opening_height * 100.0)))
	_best = int(data.get("best", 0))
	misses = int(data.get("misses", 0))


func to_data() -> Dictionary:
	return {"bar": _bar, "best": _best, "misses": misses}


## The height to be tried next, in metres.
func height() -> float:
	return _bar / 100.0


## The greatest height cleared, in metres.
func best() -> float:
	return _best / 100.0


func clear() -> void:
	_best = _bar
	misses = 0
	raise()


func miss() -> void:
	misses += 1


## False if the bar goes no higher.
func raise() -> bool:
	if _bar >= TOP:
		return false
	_bar = mini(_bar + (SMALL_STEP if _bar >= SMALL_STEPS_FROM else BIG_STEP), TOP)
	return true


func is_over() -> bool:
	return misses >= MISSES_ALLOWED or _best >= TOP
