class_name Pacer
extends RefCounted
## Runs a rival down his lane, to cross the line at his time.

const PICK_UP := 1.0
const SLOWING := 4.0
const HOP_REACH := 2.0
const HOP_HEIGHT := 0.6

var athlete: Athlete
var time: float
var _top_speed: float
var _elapsed := 0.0
var _hurdles: Array[float]


func _init(runner: Athlete, seconds: float, distance: float, hurdles: Array[float]) -> void:
	athlete = runner
	time = seconds
	_top_speed = distance / _covered(seconds)
	_hurdles = hurdles


func advance(delta: float) -> void:
	var is_racing := _elapsed < time
	_elapsed += delta
	if is_racing:
		athlete.speed = (_top_speed * _covered(_elapsed) - athlete.metres) / delta
	else:
		athlete.speed = move_toward(athlete.speed, 0.0, SLOWING * delta)
	athlete.run(delta)
	_hop()


## The metres covered from the blocks, for each metre a second of top speed.
func _covered(seconds: float) -> float:
	return seconds - (1.0 - exp(-PICK_UP * seconds)) / PICK_UP


func _hop() -> void:
	var lift := 0.0
	for hurdle in _hurdles:
		var gap := (athlete.metres - hurdle) / HOP_REACH
		if absf(gap) < 1.0:
			lift = HOP_HEIGHT * (1.0 - gap * gap)
			athlete.pose(&"hurdle")
	athlete.lift = lift
