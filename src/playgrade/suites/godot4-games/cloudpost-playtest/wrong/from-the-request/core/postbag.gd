class_name Postbag
extends Node
## The player's progress. Every change is written to disk at once.

const FILE := "user://postbag.cfg"

## How many rounds may be chosen.
var open := 1
## For each round, one bit for each stamp found.
var stamps: Array = [0, 0, 0]
## For each round, the best time in seconds, or 0 if it was never finished.
var best: Array = [0.0, 0.0, 0.0]
## Where CONTINUE leads, and with what time and falls. Empty when no round is under way.
var place := {}


func _ready() -> void:
	var file := ConfigFile.new()
	if file.load(FILE) != OK:
		return
	open = file.get_value("bag", "open", open)
	stamps = file.get_value("bag", "stamps", stamps)
	best = file.get_value("bag", "best", best)
	place = file.get_value("bag", "place", place)


func has_stamp(index: int, number: int) -> bool:
	return stamps[index] & (1 << number) != 0


func add_stamp(index: int, number: int) -> void:
	stamps[index] |= 1 << number
	_write()


func stamps_in(index: int) -> int:
	var count := 0
	for number in Atlas.STAMPS_A_ROUND:
		count += int(has_stamp(index, number))
	return count


func all_stamps() -> int:
	var count := 0
	for index in stamps.size():
		count += stamps_in(index)
	return count


func mark_place(playing: Round) -> void:
	place = {
		"round": playing.index,
		"mailbox": playing.mailbox,
		"time": playing.time,
		"falls": playing.falls,
	}
	_write()


## Returns whether that time is a new record.
func finish(index: int, time: float) -> bool:
	var is_record: bool = best[index] == 0.0 or time < best[index]
	if is_record:
		best[index] = time
	open = clampi(index + 2, open, Atlas.ROUNDS.size())
	place = {} if Atlas.is_last(index) else {"round": index + 1, "mailbox": ""}
	_write()
	return is_record


func erase() -> void:
	open = 1
	stamps.fill(0)
	best.fill(0.0)
	place = {}
	_write()


func _write() -> void:
	var file := ConfigFile.new()
	file.set_value("bag", "open", open)
	file.set_value("bag", "stamps", stamps)
	file.set_value("bag", "best", best)
	file.set_value("bag", "place", place)
	file.save(FILE)
