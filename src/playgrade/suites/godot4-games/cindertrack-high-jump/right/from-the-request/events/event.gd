class_name Event
extends Node2D
## What every event has: a stadium, the player, his running, a camera and the scoreboard.
##
## A shot is all that can be seen of an event in one frame; replays and ghosts are made of shots.
## A moment is a shot and all that lies behind it, from which the event can be taken up again.

signal finished(mark: float, remark: String)
signal replayed

const LEAD := 110.0
const HALF_SCREEN := 320.0
const GHOST := preload("res://athlete/ghost.tscn")

var entry: Entry
var stride := Stride.new()
var stadium: Stadium
var phase := 0
var phase_time := 0.0
## The race or attempt under way.
var tape := Tape.new()
## The race or attempt that gave the mark.
var best_tape := Tape.new()

var _ghost: Ghost
var _ghost_shots := []
## The sounds and dust since the last shot.
var _cues := []
var _replay: Tape
var _replay_frame := 0

@onready var player: Athlete = $Player
@onready var board: Scoreboard = $Scoreboard
@onready var _camera: Camera2D = $Camera


func _ready() -> void:
	stadium = entry.meet.stadium.instantiate()
	add_child(stadium)
	move_child(stadium, 0)
	player.footfall.connect(Tannoy.play.bind("step"))
	player.scuffed.connect(_note_cue.bind("dust", 1.0))
	Tannoy.played.connect(_note_cue)
	board.introduce(entry)
	_begin()
	_frame_the_action()


func _physics_process(delta: float) -> void:
	if _replay:
		_show_replay()
	else:
		_play(delta)
	_cues = []


func _unhandled_input(input: InputEvent) -> void:
	if input.is_action_pressed("left_foot"):
		_on_foot(Stride.Foot.LEFT)
	elif input.is_action_pressed("right_foot"):
		_on_foot(Stride.Foot.RIGHT)
	elif input.is_action_pressed("action"):
		_on_action()
	elif input.is_action_pressed("pass_height"):
		_on_pass()


## Puts a ghost on the player's line, if there are shots for it to act out.
func haunt(shots: Array) -> void:
	if shots.is_empty():
		return
	_ghost_shots = shots
	_ghost = GHOST.instantiate()
	_ghost.position.y = player.ground
	add_child(_ghost)
	move_child(_ghost, player.get_index())
	_equip(_ghost)
	_move_ghost()


## Shows that tape, instead of being played.
func replay(recorded: Tape) -> void:
	_replay = recorded
	set_process_unhandled_input(false)
	board.show_replay_sign()
	_show_shot(recorded.shots[0])


## This very moment, as plain data.
func moment() -> Dictionary:
	return {
		"shot": _shot(),
		"stride": stride.to_data(),
		"phase": phase,
		"phase_time": phase_time,
		"tape": tape.to_data(),
		"best_tape": best_tape.to_data(),
		"ghost": _ghost_shots,
	}


## Brings back a moment, in an event that has only just begun.
func take_up(left: Dictionary) -> void:
	_show_shot(left.shot)
	_cues = left.shot.cues
	stride.restore(left.stride)
	phase = left.phase
	phase_time = left.phase_time
	tape = Tape.from_data(left.tape)
	best_tape = Tape.from_data(left.best_tape)
	haunt(left.ghost)


func enter_phase(next: int) -> void:
	phase = next
	phase_time = 0.0


func run_player(delta: float) -> void:
	stride.coast(delta)
	player.speed = stride.speed
	player.run(delta)


## Takes a shot. The first sets the tape rolling, and the ghost off with it.
func record() -> void:
	tape.shots.append(_shot())


func finish(mark: float, remark := "") -> void:
	set_physics_process(false)
	set_process_unhandled_input(false)
	finished.emit(mark, remark)


func _play(delta: float) -> void:
	var was_rolling := tape.is_rolling()
	phase_time += delta
	_tick(delta)
	board.show_speed(player.speed)
	_frame_the_action()
	# If the tick set the tape rolling, this frame is on it already.
	if was_rolling and tape.is_rolling():
		record()
	_move_ghost()


func _show_replay() -> void:
	var shot: Dictionary = _replay.shots[_replay_frame]
	_show_shot(shot)
	for cue: Array in shot.cues:
		_repeat_cue(cue[0], cue[1])
	_replay_frame += 1
	if _replay_frame == _replay.shots.size():
		set_physics_process(false)
		replayed.emit()


func _note_cue(cue: String, pitch: float) -> void:
	_cues.append([cue, pitch])


func _repeat_cue(cue: String, pitch: float) -> void:
	match cue:
		"dust":
			player.kick_up_dust()
		"cheer":
			stadium.cheer()
		"groan":
			stadium.groan()
		_:
			Tannoy.play(cue, pitch)


## The ghost keeps step with the tape, and stays where its own ran out.
func _move_ghost() -> void:
	if not _ghost:
		return
	_ghost.show_shot(_ghost_shots[clampi(tape.shots.size(), 1, _ghost_shots.size()) - 1])
	if not tape.is_rolling():
		_ghost.pose(_waiting_pose())


func _frame_the_action() -> void:
	_point_camera(roundf(_focus() + LEAD))


func _point_camera(x: float) -> void:
	_camera.position.x = x
	_camera.force_update_scroll()
	stadium.follow(x - HALF_SCREEN)


## The x, in pixels, that the camera keeps in view.
func _focus() -> float:
	return player.position.x


func _shot() -> Dictionary:
	return {
		"player": player.look(),
		"camera": _camera.position.x,
		"board": board.look(),
		"cues": _cues.duplicate(),
	}


func _show_shot(shot: Dictionary) -> void:
	player.show_look(shot.player)
	board.show_look(shot.board)
	board.show_speed(player.speed)
	_point_camera(shot.camera)


func _look_of(prop: Node2D) -> Dictionary:
	return {"position": prop.position, "rotation": prop.rotation, "visible": prop.visible}


func _show_prop(prop: Node2D, look: Dictionary) -> void:
	prop.position = look.position
	prop.rotation = look.rotation
	prop.visible = look.visible


## How the ghost waits at the start.
func _waiting_pose() -> StringName:
	return &"stand"


func _equip(_new_ghost: Ghost) -> void:
	pass


func _begin() -> void:
	pass


func _tick(_delta: float) -> void:
	pass


func _on_foot(_foot: Stride.Foot) -> void:
	pass


func _on_action() -> void:
	pass


func _on_pass() -> void:
	pass
