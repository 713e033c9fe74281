class_name Hud
extends Control
## Flames, sparks, the clock, the crosshair and its prompt.

const SPENT_FLAME := Color(0.25, 0.22, 0.35, 0.7)
const IDLE_CROSSHAIR := Color(1.0, 1.0, 1.0, 0.55)
const READY_CROSSHAIR := Color(1.0, 0.8, 0.4)
const MOTTO_SECONDS := 6.0

@export var flames_path: NodePath
@export var sparks_path: NodePath
@export var clock_path: NodePath
@export var chamber_path: NodePath
@export var crosshair_path: NodePath
@export var prompt_path: NodePath
@export var notice_path: NodePath
@export var hourglass_path: NodePath

var _level: LevelManager
var _notice_fade: Tween

@onready var _flames: Control = get_node(flames_path)
@onready var _sparks: Label = get_node(sparks_path)
@onready var _clock: Label = get_node(clock_path)
@onready var _chamber: Label = get_node(chamber_path)
@onready var _crosshair: Control = get_node(crosshair_path)
@onready var _prompt: Label = get_node(prompt_path)
@onready var _notice: Label = get_node(notice_path)
@onready var _hourglass: ProgressBar = get_node(hourglass_path)


func _process(_delta: float) -> void:
	if not is_instance_valid(_level) or not _level.is_inside_tree():
		return
	_clock.text = GameManager.format_time(_level.elapsed)
	var lever := _level.running_timer()
	_hourglass.visible = lever != null
	if lever != null:
		_hourglass.value = lever.time_left() / lever.seconds


func follow(level: LevelManager) -> void:
	_level = level
	level.flames_changed.connect(_show_flames)
	level.sparks_changed.connect(_show_sparks)
	level.announced.connect(_show_notice.bind(2.0))
	level.player.prompt_changed.connect(_show_prompt)
	_chamber.text = GameManager.chamber_name(level.chamber_index)
	_show_flames(level.flames)
	_show_sparks(level.sparks_found, level.sparks_total)
	_show_prompt("")
	# A resumed chamber repeats nothing: only what was left of its motto runs on.
	var motto_left := MOTTO_SECONDS - level.elapsed
	if level.resumed and (motto_left <= 0.0 or level.has_announced()):
		_show_notice("", 0.0)
	else:
		_show_notice(level.motto, motto_left)


func _show_flames(flames: int) -> void:
	for index in _flames.get_child_count():
		var icon: Control = _flames.get_child(index)
		icon.modulate = Color.WHITE if index < flames else SPENT_FLAME


func _show_sparks(found: int, total: int) -> void:
	_sparks.text = "Sparks %d / %d" % [found, total]


func _show_prompt(text: String) -> void:
	_prompt.visible = not text.is_empty()
	_prompt.text = "[E]  " + text
	_crosshair.modulate = READY_CROSSHAIR if _prompt.visible else IDLE_CROSSHAIR


func _show_notice(text: String, seconds: float) -> void:
	if _notice_fade != null:
		_notice_fade.kill()
	_notice.text = text
	_notice.modulate.a = 1.0
	_notice_fade = create_tween().set_pause_mode(Tween.TWEEN_PAUSE_STOP)
	_notice_fade.tween_interval(seconds)
	_notice_fade.tween_property(_notice, "modulate:a", 0.0, 0.6)
