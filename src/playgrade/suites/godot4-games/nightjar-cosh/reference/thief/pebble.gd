class_name Pebble
extends Node2D
## Thrown ahead of the thief, to make a noise where she is not.

const RANGE := 120.0
const SPEED := 260.0
const CARRY := 90.0

var landing := Vector2.ZERO
var has_landed := false

var _heist: Heist


func launch(heist: Heist, from: Vector2, angle: float) -> void:
	var heading := Vector2.from_angle(angle)
	var stop := heist.plan.trace(from, from + heading * (RANGE + 4.0))
	fly(heist, from, stop - heading * 4.0)
	Jukebox.cue("toss", -6.0)


func fly(heist: Heist, from: Vector2, to: Vector2) -> void:
	_heist = heist
	position = from
	landing = to
	var seconds := maxf(from.distance_to(landing) / SPEED, 0.05)
	var flight := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	flight.tween_property(self, "position", landing, seconds)
	flight.tween_callback(_land)
	flight.tween_property(self, "modulate:a", 0.0, 0.8)
	flight.tween_callback(queue_free)


func _land() -> void:
	has_landed = true
	Jukebox.cue("clack")
	_heist.make_noise(position, CARRY)
