class_name Timing
extends RefCounted
## One car's laps in one race.

const STATE: Array[StringName] = [
	&"covered",
	&"laps_done",
	&"last_lap",
	&"best_lap",
	&"best_clean_lap",
	&"is_lap_rewound",
	&"has_finished",
	&"finish_time",
	&"_lap_began",
]

## Metres of course since the start line: negative on the grid, and going backwards takes some off.
var covered := 0.0
var laps_done := 0
var last_lap := INF
var best_lap := INF
## The best of the laps that no rewind went back into.
var best_clean_lap := INF
var is_lap_rewound := false
var has_finished := false
var finish_time := INF

var _lap_began := 0.0


## Returns whether a lap has just been completed.
func note(clock: float, lap_length: float, laps: int) -> bool:
	if has_finished or covered < (laps_done + 1) * lap_length:
		return false
	laps_done += 1
	last_lap = clock - _lap_began
	best_lap = minf(best_lap, last_lap)
	if not is_lap_rewound:
		best_clean_lap = minf(best_clean_lap, last_lap)
	is_lap_rewound = false
	_lap_began = clock
	if laps_done == laps:
		has_finished = true
		finish_time = clock
	return true


func is_ahead_of(other: Timing) -> bool:
	if finish_time != other.finish_time:
		return finish_time < other.finish_time
	return covered > other.covered
