class_name Event
extends Node2D
## What every event has: a stadium, the player, his running, a camera and the scoreboard.

signal finished(mark: float, remark: String, frames: Array)
signal replayed

const LEAD := 110.0
const HALF_SCREEN := 320.0

var entry: Entry
var film := Film.new()
## The frames that it shows, if it is a replay.
var replay := []
var stride := Stride.new()
var stadium: Stadium
var phase := 0
var phase_time := 0.0
var _replayed := 0
var _ghost: Ghost
var _seen: Dictionary

@onready var player: Athlete = $Player
@onready var board: Scoreboard = $Scoreboard
@onready var _line := player.position.y
@onready var _camera: Camera2D = $Camera


func _ready() -> void:
	stadium = entry.meet.stadium.instantiate()
	add_child(stadium)
	move_child(stadium, 0)
	player.footfall.connect(Tannoy.play.bind("step"))
	board.introduce(entry)
	_begin()
	_seen = _looks()
	_present()


func _physics_process(delta: float) -> void:
	if replay:
		_show_next_frame()
		return
	phase_time += delta
	_tick(delta)
	if film.is_rolling:
		film.take.append(Snapshot.take(_seen))
	_present()


func _unhandled_input(input: InputEvent) -> void:
	if input.is_action_pressed("left_foot"):
		_on_foot(Stride.Foot.LEFT)
	elif input.is_action_pressed("right_foot"):
		_on_foot(Stride.Foot.RIGHT)
	elif input.is_action_pressed("action"):
		_on_action()


## Brings on the ghost that does those frames, or sends it off if there are none.
func haunt(frames: Array) -> void:
	film.ghost = frames
	if _ghost:
		_ghost.free()
		_ghost = null
	if frames:
		_ghost = Ghost.new(_line, get_node_or_null(^"Spear"))
		add_child(_ghost)
		move_child(_ghost, player.get_index())
	_present()


func show_again(frames: Array) -> void:
	replay = frames
	set_process_unhandled_input(false)
	board.show_replay()
	_show_next_frame()


## Everything that is needed to go on from here.
func moment() -> Dictionary:
	return Snapshot.take(_seen.merged(_workings()))


func return_to(earlier: Dictionary) -> void:
	Snapshot.apply(_seen.merged(_workings()), earlier)
	haunt(film.ghost)
	_show_marks()


func enter_phase(next: int) -> void:
	phase = next
	phase_time = 0.0


func run_player(delta: float) -> void:
	stride.coast(delta)
	player.speed = stride.speed
	player.run(delta)


func finish(mark: float, remark := "") -> void:
	set_physics_process(false)
	set_process_unhandled_input(false)
	finished.emit(mark, remark, film.best)


func _show_next_frame() -> void:
	if _replayed == replay.size():
		set_physics_process(false)
		replayed.emit()
		return
	Snapshot.apply(_seen, replay[_replayed])
	_replayed += 1
	_present()


func _present() -> void:
	if _ghost:
		var frame := film.ghost_frame()
		_ghost.act(frame if frame else Snapshot.take(_seen))
	board.show_speed(player.speed)
	queue_redraw()
	_frame_the_action()


func _frame_the_action() -> void:
	_camera.position.x = roundf(_focus() + LEAD)
	_camera.force_update_scroll()
	stadium.follow(_camera.position.x - HALF_SCREEN)


## The x, in pixels, that the camera keeps in view.
func _focus() -> float:
	return player.position.x


## The parts that can be seen to move in the arena.
func _looks() -> Dictionary:
	return {"athlete": [player, "look"]}


## The other parts that a moment is made of.
func _workings() -> Dictionary:
	var parts := Snapshot.parts("", self, ["phase", "phase_time"])
	parts.merge(Snapshot.parts("stride", stride))
	parts.merge(Snapshot.parts("film", film))
	return parts.merged(board.parts())


## Writes whatever depends on the units.
func _show_marks() -> void:
	pass


func _begin() -> void:
	pass


func _tick(_delta: float) -> void:
	pass


func _on_foot(_foot: Stride.Foot) -> void:
	pass


func _on_action() -> void:
	pass
