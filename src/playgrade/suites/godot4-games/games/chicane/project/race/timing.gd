class_name Timing
extends RefCounted
## One car's laps in one race.

## Metres of course since the start line: negative on the grid, and going backwards takes some off.
var covered := 0.0
var laps_done := 0
var last_lap := INF
var best_lap := INF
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
	_lap_began = clock
	if laps_done == laps:
		has_finished = true
		finish_time = clock
	return true


func is_ahead_of(other: Timing) -> bool:
	if finish_time != other.finish_time:
		return finish_time < other.finish_time
	return covered > other.covered
