class_name Hourglass
extends Node
## Remembers the last seconds of play, once Wren owns it, and turns them back.
##
## It runs before everything else in a physics frame, so it sees the game as it is between frames.

const SECONDS := 3.0

@export var echo_scene: PackedScene

var _level: Level
var _player: Player
var _recorder: Recorder
var _past := Past.new()

@onready var _capacity := roundi(SECONDS * Engine.physics_ticks_per_second)


func _ready() -> void:
	Events.rested.connect(_empty)


func _physics_process(_delta: float) -> void:
	if not Progress.owns(&"hourglass"):
		return
	var was_full := is_full()
	if was_full:
		_past.moments.pop_front()
		_past.trail.pop_front()
	_past.moments.append(_recorder.capture())
	_past.trail.append(_player.footprint())
	if is_full() and not was_full:
		Events.glass_changed.emit(true)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"turn_glass") and is_full():
		get_viewport().set_input_as_handled()
		_turn()


func watch(level: Level, player: Player, recorder: Recorder) -> void:
	_level = level
	_player = player
	_recorder = recorder


func is_full() -> bool:
	return _past.moments.size() >= _capacity


## What it remembers, for a suspension to keep.
func contents() -> Dictionary:
	return {"moments": _past.moments, "trail": _past.trail}


func refill(kept: Dictionary) -> void:
	_past.moments.assign(kept["moments"])
	_past.trail = kept["trail"]
	Events.glass_changed.emit(is_full())


func _turn() -> void:
	var undone := _past.trail + [_player.footprint()]
	Audio.hush()
	_recorder.restore(_past.moments[0])
	_empty()
	var echo := echo_scene.instantiate() as Echo
	_level.actors.add_child(echo, true)
	echo.follow(undone, _player)
	Audio.play(&"turn")


func _empty() -> void:
	_past.moments.clear()
	_past.trail.clear()
	Events.glass_changed.emit(false)


## The game, and Wren's footprint, as each remembered frame began; the oldest first.
class Past:
	var moments: Array[PackedByteArray] = []
	var trail := []
