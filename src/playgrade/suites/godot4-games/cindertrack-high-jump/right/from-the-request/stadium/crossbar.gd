class_name Crossbar
extends Node2D
## The high jump's bar. This node stands on the athlete's line, and the middle of the pole is at
## the bar's true height above it.

const UP := -1.0
## How far it is carried on to the mat, in pixels, and how far it turns on the way.
const CARRY := 14.0
const TWIST := 0.5
const BOUNCE := 4.0
const BOUNCE_TIME := 0.2

var _height := 0.0
## Seconds since it was knocked, or UP.
var _fall := UP

@onready var _pole: Sprite2D = $Pole


func put_up(height: float) -> void:
	show_look([height, UP])


func knock() -> void:
	_fall = 0.0
	Tannoy.play("clatter")


func advance(delta: float) -> void:
	if _fall == UP:
		return
	var was_falling := _fall < _drop_time()
	_fall += delta
	if was_falling and _fall >= _drop_time():
		Tannoy.play("bar")
	_place()


func look() -> Array:
	return [_height, _fall]


func show_look(seen: Array) -> void:
	_height = seen[0]
	_fall = seen[1]
	_place()


func _drop_time() -> float:
	return sqrt(2.0 * _height / Flight.GRAVITY)


func _place() -> void:
	var drop := clampf(_fall / _drop_time(), 0.0, 1.0)
	var bounce := clampf((_fall - _drop_time()) / BOUNCE_TIME, 0.0, 1.0)
	var rise := _height * Units.PIXELS_PER_METRE * (1.0 - drop * drop)
	_pole.position = Vector2(CARRY * drop, -rise - 4.0 * BOUNCE * bounce * (1.0 - bounce))
	_pole.rotation = TWIST * drop
