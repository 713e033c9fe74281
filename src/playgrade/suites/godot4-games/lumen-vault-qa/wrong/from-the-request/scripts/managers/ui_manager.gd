extends CanvasLayer
## Shows the HUD and the menu that belongs to the game's state.

const FADE_SECONDS := 0.35

@export var hud_path: NodePath
@export var title_path: NodePath
@export var chambers_path: NodePath
@export var settings_path: NodePath
@export var pause_path: NodePath
@export var result_path: NodePath
@export var curtain_path: NodePath

var _stack: Array[Menu] = []
var _fade: Tween

@onready var _hud: Hud = get_node(hud_path)
@onready var _title: Menu = get_node(title_path)
@onready var _chambers: Menu = get_node(chambers_path)
@onready var _settings: Menu = get_node(settings_path)
@onready var _pause: Menu = get_node(pause_path)
@onready var _result: Menu = get_node(result_path)
@onready var _curtain: ColorRect = get_node(curtain_path)


func _ready() -> void:
	GameManager.state_changed.connect(_on_state_changed)
	GameManager.level_registered.connect(_on_level_registered)
	for menu: Menu in get_tree().get_nodes_in_group(&"menus"):
		menu.hide()
		menu.back_requested.connect(go_back)
		menu.page_requested.connect(_on_page_requested)
	_hud.hide()


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed(&"pause"):
		return
	get_viewport().set_input_as_handled()
	if _stack.size() > 1:
		go_back()
	else:
		GameManager.set_paused(GameManager.state == GameManager.State.PLAYING)


func go_back() -> void:
	if _stack.size() < 2:
		return
	_stack.pop_back().close()
	_stack.back().open()


func _push(menu: Menu) -> void:
	if not _stack.is_empty():
		_stack.back().close()
	_stack.append(menu)
	menu.open()


func _close_all() -> void:
	for menu in _stack:
		menu.close()
	_stack.clear()


func _fade_curtain(from: float, to: float) -> void:
	if _fade != null:
		_fade.kill()
	_curtain.modulate.a = from
	_fade = create_tween().set_pause_mode(Tween.TWEEN_PAUSE_STOP)
	_fade.tween_property(_curtain, "modulate:a", to, FADE_SECONDS * absf(to - from))


func _on_state_changed(state: GameManager.State) -> void:
	_close_all()
	_hud.visible = state == GameManager.State.PLAYING
	match state:
		GameManager.State.TITLE:
			_push(_title)
			_fade_curtain(1.0, 0.0)
		GameManager.State.PAUSED:
			_push(_pause)
		GameManager.State.CLEARED, GameManager.State.FAILED, GameManager.State.ENDING:
			_push(_result)


func _on_level_registered(level: LevelManager) -> void:
	_hud.follow(level)
	level.player_lost.connect(_fade_curtain.bind(0.0, 1.0))
	level.player_returned.connect(_fade_curtain.bind(1.0, 0.0))
	if not level.resumed:
		_fade_curtain(1.0, 0.0)
	elif level.player.alive:
		_fade_curtain(0.0, 0.0)
	else:
		_fade_curtain(minf(level.time_lost() / FADE_SECONDS, 1.0), 1.0)


func _on_page_requested(page: StringName) -> void:
	match page:
		&"chambers":
			_push(_chambers)
		&"settings":
			_push(_settings)
