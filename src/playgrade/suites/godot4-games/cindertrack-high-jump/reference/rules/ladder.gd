class_name Ladder
extends RefCounted
## A high jumper's card. Heights are kept in whole centimetres, so that steps add up exactly.

const BIG_STEP := 10
const SMALL_STEP := 5
const SMALL_STEPS_FROM := 200
const TOP := 250
const MISSES_ALLOWED := 3

var bar := 0
var best := 0
var misses := 0


func _init(opening: float) -> void:
	bar = roundi(opening * 100.0)


func clear() -> void:
	best = bar
	misses = 0
	raise()


func miss() -> void:
	misses += 1


func raise() -> void:
	bar = mini(bar + (BIG_STEP if bar < SMALL_STEPS_FROM else SMALL_STEP), TOP)


func is_over() -> bool:
	return misses >= MISSES_ALLOWED or best == TOP
