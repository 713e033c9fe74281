class_name Postbag
extends Node
## The player's progress. Every change is written to disk at once.

const FILE := "user://postbag.cfg"
const VERSION := 2
## Where version 2 put new rounds into the order, and how many.
const GARDENS := 2
const NEW_ROUNDS := 2

## How many rounds may be chosen.
var open := 1
## For each round, one bit for each stamp found.
var stamps: Array = [0, 0, 0, 0, 0]
## For each round, the best time in seconds, or 0 if it was never finished.
var best: Array = [0.0, 0.0, 0.0, 0.0, 0.0]
## Where CONTINUE leads. Empty when no round is under way.
var place := {}
var has_lodestone := false


func _ready() -> void:
	var file := ConfigFile.new()
	if file.load(FILE) != OK:
		return
	open = file.get_value("bag", "open", open)
	stamps = file.get_value("bag", "stamps", stamps)
	best = file.get_value("bag", "best", best)
	place = file.get_value("bag", "place", place)
	has_lodestone = file.get_value("bag", "has_lodestone", false)
	if file.get_value("bag", "version", 1) < VERSION:
		_make_room_for_new_rounds()


func take_lodestone() -> void:
	has_lodestone = true
	_write()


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
	place = {"round": playing.index, "mailbox": playing.mailbox}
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
	has_lodestone = false
	stamps.fill(0)
	best.fill(0.0)
	place = {}
	_write()


func _make_room_for_new_rounds() -> void:
	for _round in NEW_ROUNDS:
		stamps.insert(GARDENS, 0)
		best.insert(GARDENS, 0.0)
	if open > GARDENS:
		open += NEW_ROUNDS
	if place.get("round", 0) >= GARDENS:
		place.round += NEW_ROUNDS


func _write() -> void:
	var file := ConfigFile.new()
	file.set_value("bag", "version", VERSION)
	file.set_value("bag", "has_lodestone", has_lodestone)
	file.set_value("bag", "open", open)
	file.set_value("bag", "stamps", stamps)
	file.set_value("bag", "best", best)
	file.set_value("bag", "place", place)
	file.save(FILE)
