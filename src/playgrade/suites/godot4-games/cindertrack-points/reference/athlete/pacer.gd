class_name Pacer
extends RefCounted
## Runs a rival down his lane, so that he crosses the line at a given time.

const SLOWING := 4.0
const HOP_REACH := 2.0
const HOP_HEIGHT := 0.6

var athlete: Athlete
var _top_speed: float
var _clock := 0.0
var _distance: float
var _hurdles: Array[float]


func _init(runner: Athlete, time: float, distance: float, hurdles: Array[float]) -> void:
	athlete = runner
	_top_speed = distance / (time - 1.0 + exp(-time))
	_distance = distance
	_hurdles = hurdles


func advance(delta: float) -> void:
	if athlete.metres < _distance:
		_clock += delta
		athlete.speed = _top_speed * (1.0 - exp(-_clock))
	else:
		athlete.speed = move_toward(athlete.speed, 0.0, SLOWING * delta)
	athlete.run(delta)
	_hop()


func _hop() -> void:
	var lift := 0.0
	for hurdle in _hurdles:
		var gap := (athlete.metres - hurdle) / HOP_REACH
		if absf(gap) < 1.0:
			lift = HOP_HEIGHT * (1.0 - gap * gap)
			athlete.pose(&"hurdle")
	athlete.lift = lift
