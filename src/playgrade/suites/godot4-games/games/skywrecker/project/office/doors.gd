extends CanvasLayer
## Goes from screen to screen behind a shutter.

const TITLE := "res://front/title.tscn"
const BOARD := "res://front/board.tscn"
const JOB := "res://job/job.tscn"
const SHUTTER_TIME := 0.18

var busy := false

var _shutter := ColorRect.new()


func _ready() -> void:
	layer = 50
	process_mode = Node.PROCESS_MODE_ALWAYS
	_shutter.color = Color(0.09, 0.1, 0.13, 0.0)
	_shutter.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_shutter.set_anchors_preset(Control.PRESET_FULL_RECT)
	add_child(_shutter)


func go(screen: String) -> void:
	if busy:
		return
	busy = true
	await _draw_shutter(1.0)
	get_tree().change_scene_to_file(screen)
	get_tree().paused = false
	await _draw_shutter(0.0)
	busy = false


func _draw_shutter(alpha: float) -> void:
	await create_tween().tween_property(_shutter, "color:a", alpha, SHUTTER_TIME).finished
