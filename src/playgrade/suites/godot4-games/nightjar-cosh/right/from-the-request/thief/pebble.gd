class_name Pebble
extends Node2D
## Thrown ahead of the thief, to make a noise where she is not. The heist ticks it.

const RANGE := 120.0
const SPEED := 260.0
const CARRY := 90.0
const FADE_SECONDS := 0.8
const REMEMBERED: Array[String] = ["_from", "_landing", "_flight", "_age"]

var heist: Heist

var _from := Vector2.ZERO
var _landing := Vector2.ZERO
var _flight := 0.0
var _age := 0.0


func launch(from: Vector2, angle: float) -> void:
	var heading := Vector2.from_angle(angle)
	var stop := heist.plan.trace(from, from + heading * (RANGE + 4.0))
	_from = from
	_landing = stop - heading * 4.0
	_flight = maxf(from.distance_to(_landing) / SPEED, 0.05)
	_pose()
	Jukebox.cue("toss", -6.0)


func tick(delta: float) -> void:
	var was_flying := _age < _flight
	_age += delta
	_pose()
	if was_flying and _age >= _flight:
		Jukebox.cue("clack")
		heist.make_noise(position, CARRY)


func is_spent() -> bool:
	return _age >= _flight + FADE_SECONDS


func capture() -> Dictionary:
	return Memory.take(self, REMEMBERED)


func restore(saved: Dictionary) -> void:
	Memory.put(self, REMEMBERED, saved)
	_pose()


func _pose() -> void:
	position = _from.lerp(_landing, minf(_age / _flight, 1.0))
	modulate.a = 1.0 - clampf((_age - _flight) / FADE_SECONDS, 0.0, 1.0)
