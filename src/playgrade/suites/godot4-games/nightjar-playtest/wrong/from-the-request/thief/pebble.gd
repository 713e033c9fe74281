class_name Pebble
extends Node2D
## Thrown ahead of the thief, to make a noise where she is not.

const RANGE := 120.0
const SPEED := 260.0
const CARRY := 90.0
## It drops this far short of what stops it: glass, and anything tall.
const SHORT := 4.0
const STOPPERS := FloorPlan.OPAQUE | FloorPlan.SOUNDPROOF

var _heist: Heist
var _heading := Vector2.ZERO
var _range_left := RANGE


## It looks ahead on every frame, since a door may open or shut while it flies.
func _physics_process(delta: float) -> void:
	var stride := minf(SPEED * delta, _range_left)
	var ahead := position + _heading * (stride + SHORT)
	var stop := _heist.plan.trace(position, ahead, STOPPERS)
	position = stop - _heading * SHORT
	_range_left -= stride
	if stop != ahead or _range_left <= 0.0:
		_land()


func launch(heist: Heist, from: Vector2, angle: float) -> void:
	_heist = heist
	position = from
	_heading = Vector2.from_angle(angle)
	Jukebox.cue("toss", -6.0)


func _land() -> void:
	set_physics_process(false)
	var fade := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	fade.tween_property(self, "modulate:a", 0.0, 0.8)
	fade.tween_callback(queue_free)
	Jukebox.cue("clack")
	_heist.make_noise(position, CARRY)
