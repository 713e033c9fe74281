class_name Event
extends Node2D
## What every event has: a stadium, the player, his running, a camera and the scoreboard.

signal finished(mark: float, remark: String)
## From an event that can be taken up again: what it will need as `remembered`.
@warning_ignore("unused_signal")
signal progressed(progress: Dictionary)

const LEAD := 110.0
const HALF_SCREEN := 320.0

var entry: Entry
var remembered := {}
var stride := Stride.new()
var stadium: Stadium
var phase := 0
var phase_time := 0.0

@onready var player: Athlete = $Player
@onready var board: Scoreboard = $Scoreboard
@onready var _camera: Camera2D = $Camera


func _ready() -> void:
	stadium = entry.meet.stadium.instantiate()
	add_child(stadium)
	move_child(stadium, 0)
	player.footfall.connect(Tannoy.play.bind("step"))
	board.introduce(entry)
	_begin()
	_frame_the_action()


func _physics_process(delta: float) -> void:
	phase_time += delta
	_tick(delta)
	board.show_speed(player.speed)
	_frame_the_action()


func _unhandled_input(input: InputEvent) -> void:
	if input.is_action_pressed("left_foot"):
		_on_foot(Stride.Foot.LEFT)
	elif input.is_action_pressed("right_foot"):
		_on_foot(Stride.Foot.RIGHT)
	elif input.is_action_pressed("action"):
		_on_action()
	elif input.is_action_pressed("pass"):
		_on_pass()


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
	finished.emit(mark, remark)


func _frame_the_action() -> void:
	_camera.position.x = roundf(_focus() + LEAD)
	_camera.force_update_scroll()
	stadium.follow(_camera.position.x - HALF_SCREEN)


## The x, in pixels, that the camera keeps in view.
func _focus() -> float:
	return player.position.x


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
