class_name Timing
extends RefCounted
## One car's laps in one race.

const KEPT: Array[StringName] = [
	&"covered", &"laps_done", &"last_lap", &"best_lap", &"has_finished", &"finish_time",
	&"is_lap_rewound", &"_lap_began", &"_is_best_rewound", &"_best_unrewound",
]

## Metres of course since the start line: negative on the grid, and going backwards takes some off.
var covered := 0.0
var laps_done := 0
var last_lap := INF
var best_lap := INF
var has_finished := false
var finish_time := INF
## A rewind went back into the lap under way, so it cannot set a record.
var is_lap_rewound := false

var _lap_began := 0.0
var _is_best_rewound := false
var _best_unrewound := INF


## Returns whether a lap has just been completed.
func note(clock: float, lap_length: float, laps: int) -> bool:
	if has_finished or covered < (laps_done + 1) * lap_length:
		return false
	laps_done += 1
	last_lap = clock - _lap_began
	if last_lap < best_lap:
		best_lap = last_lap
		_is_best_rewound = is_lap_rewound
	if not is_lap_rewound:
		_best_unrewound = minf(_best_unrewound, last_lap)
	is_lap_rewound = false
	_lap_began = clock
	if laps_done == laps:
		has_finished = true
		finish_time = clock
	return true


## The best of the laps that may set the circuit's record.
func record_lap() -> float:
	return _best_unrewound if _is_best_rewound else best_lap


func is_ahead_of(other: Timing) -> bool:
	if finish_time != other.finish_time:
		return finish_time < other.finish_time
	return covered > other.covered
