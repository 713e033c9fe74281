class_name Profile
extends RefCounted
## The player's career: their car, and their best place and lap on each circuit.

const FILE := "user://career.cfg"
const LAST_MEDAL := 3
## Season one kept its records under "laps". They were set the other way round, so are not read.
const LAPS_KEY := "season_two_laps"

var model := 0

var _places := {}
var _laps := {}


func read() -> void:
	var file := ConfigFile.new()
	if file.load(FILE) != OK:
		return
	model = file.get_value("career", "model", 0)
	_places = file.get_value("career", "places", {})
	_laps = file.get_value("career", LAPS_KEY, {})


func write() -> void:
	var file := ConfigFile.new()
	file.set_value("career", "model", model)
	file.set_value("career", "places", _places)
	file.set_value("career", LAPS_KEY, _laps)
	file.save(FILE)


## 0 if the circuit has never been finished.
func best_place(id: String) -> int:
	return _places.get(id, 0)


func best_lap(id: String) -> float:
	return _laps.get(id, INF)


func has_medal(id: String) -> bool:
	return best_place(id) in range(1, LAST_MEDAL + 1)


## Returns whether the lap is a new record.
func enter_result(id: String, place: int, lap: float) -> bool:
	if best_place(id) == 0 or place < best_place(id):
		_places[id] = place
	var is_record := lap < best_lap(id)
	if is_record:
		_laps[id] = lap
	write()
	return is_record
