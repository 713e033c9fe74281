class_name Main
extends Node
## The only scene that is ever loaded as such. Rounds and screens come and go as its children.

const SCREENS := {
	"title": preload("res://screens/title.tscn"),
	"rounds": preload("res://screens/rounds.tscn"),
	"settings": preload("res://screens/settings.tscn"),
	"pause": preload("res://screens/pause.tscn"),
	"results": preload("res://screens/results.tscn"),
	"ending": preload("res://screens/ending.tscn"),
}

static var app: Main

var current: Round
var _stack: Array[Screen] = []

@onready var options: Options = $Options
@onready var postbag: Postbag = $Postbag
@onready var jukebox: Jukebox = $Jukebox
@onready var hud: Hud = $Overlay/Hud
@onready var curtain: Curtain = $Overlay/Curtain


func _enter_tree() -> void:
	app = self


func _ready() -> void:
	show_title()


func _exit_tree() -> void:
	_mark_place()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_mark_place()


func _unhandled_input(event: InputEvent) -> void:
	if _stack.is_empty():
		if event.is_action_pressed("pause") and current.phase != Round.Phase.DELIVERED:
			get_tree().paused = true
			_mark_place()
			push("pause")
	elif event.is_action_pressed("pause") or event.is_action_pressed("ui_cancel"):
		if _stack.back().can_close:
			pop()


func show_title() -> void:
	_clear()
	jukebox.play_tune("title")
	push("title")


func show_ending() -> void:
	_clear()
	jukebox.play_tune("title")
	push("ending")


## Starts the round with that id, from its beginning or from the mailbox of that name.
func start_round(id: String, mailbox := "", time := 0.0, falls := 0) -> void:
	_clear()
	var index := Atlas.index_of(id)
	current = load(Atlas.scene_of(index)).instantiate()
	current.index = index
	current.mailbox = mailbox
	current.time = time
	current.falls = falls
	current.delivered.connect(_on_delivered)
	$World.add_child(current)
	postbag.mark_place(current)
	hud.follow(current)
	jukebox.play_tune(Atlas.ROUNDS[index].tune)
	curtain.open()


func continue_round() -> void:
	var place := postbag.place
	var id: String = Atlas.ROUNDS[place.round].id
	start_round(id, place.mailbox, place.get("time", 0.0), place.get("falls", 0))


func push(screen_name: String) -> Screen:
	if not _stack.is_empty():
		_stack.back().cover()
	var screen: Screen = SCREENS[screen_name].instantiate()
	_stack.append(screen)
	$Overlay/Screens.add_child(screen)
	return screen


func pop() -> void:
	_discard(_stack.pop_back())
	if _stack.is_empty():
		get_tree().paused = false
		if current:
			current.controls.spend_presses()
	else:
		_stack.back().uncover()


func _on_delivered() -> void:
	var is_record := postbag.finish(current.index, current.time)
	push("results").present(current, is_record)


## Saves the round for CONTINUE, if one is under way.
func _mark_place() -> void:
	if is_instance_valid(current) and current.phase != Round.Phase.DELIVERED:
		postbag.mark_place(current)


func _clear() -> void:
	_mark_place()
	if get_tree().paused:
		jukebox.hush()
	while not _stack.is_empty():
		_discard(_stack.pop_back())
	if current:
		_discard(current)
		current = null
	hud.follow(null)
	get_tree().paused = false


func _discard(node: Node) -> void:
	node.get_parent().remove_child(node)
	node.queue_free()
