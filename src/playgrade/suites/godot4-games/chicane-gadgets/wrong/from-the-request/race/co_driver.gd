class_name CoDriver
extends Node
## Calls out what is coming as the player passes each of the course's marks.

signal called(words: String)

## A car that moved further than this in one tick was carried, not driven.
const LONGEST_STRIDE := 3.0

var _last := NAN


func reset() -> void:
	_last = NAN


func tick(car: Car) -> void:
	var course := car.track.course
	var stride := course.gap(_last, car.distance)
	if stride > 0.0 and stride < LONGEST_STRIDE:
		for mark: float in course.calls:
			var to_mark := course.gap(_last, mark)
			if to_mark > 0.0 and to_mark <= stride:
				called.emit(course.calls[mark])
	_last = car.distance


func capture() -> float:
	return _last


func restore(state: float) -> void:
	_last = state
