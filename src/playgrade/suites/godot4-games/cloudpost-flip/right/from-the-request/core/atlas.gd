class_name Atlas
extends RefCounted
## The rounds, in the order in which they are played. Par is in seconds.

const STAMPS_A_ROUND := 3
const ROUNDS: Array[Dictionary] = [
	{"id": "steps", "title": "CLOVER STEPS", "tune": "day", "par": 20.0},
	{"id": "works", "title": "COPPER WORKS", "tune": "day", "par": 30.0},
	{"id": "gardens", "title": "HANGING GARDENS", "tune": "day", "par": 25.0},
	{"id": "house", "title": "SORTING HOUSE", "tune": "day", "par": 35.0},
	{"id": "spire", "title": "STARLIT SPIRE", "tune": "night", "par": 30.0},
]


static func index_of(id: String) -> int:
	for index in ROUNDS.size():
		if ROUNDS[index].id == id:
			return index
	push_error("There is no round called %s" % id)
	return 0


static func scene_of(index: int) -> String:
	return "res://rounds/%s.scn" % ROUNDS[index].id


static func all_stamps() -> int:
	return ROUNDS.size() * STAMPS_A_ROUND


static func is_last(index: int) -> bool:
	return index == ROUNDS.size() - 1


## A time as the game always writes it: 1:07.25.
static func spell_time(seconds: float) -> String:
	var hundredths := roundi(seconds * 100.0)
	@warning_ignore("integer_division")
	return "%d:%02d.%02d" % [hundredths / 6000, hundredths / 100 % 60, hundredths % 100]
