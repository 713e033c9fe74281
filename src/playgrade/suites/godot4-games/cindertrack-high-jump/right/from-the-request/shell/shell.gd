extends Node
## Owns the flow of the game. Pages ask for a move by name, and events report their mark.

var _entry: Entry
var _campaign: Campaign
var _event: Event
var _replay: Event
## What the result page shows, and the tape that it offers.
var _result := {}
var _tape: Tape
var _page: Page
var _backdrop: Stadium

@onready var _stage: Node2D = $Stage
@onready var _pages: CanvasLayer = $Pages
@onready var _wipe: AnimationPlayer = $Wipe/Player


func _ready() -> void:
	_to_title()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_WM_CLOSE_REQUEST:
			# The engine plays one more frame before it goes, which he would never see.
			if _event:
				get_tree().paused = true
			_remember()
		NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_EXIT_TREE:
			_remember()


func _unhandled_input(input: InputEvent) -> void:
	if not input.is_action_pressed("pause"):
		return
	if _replay:
		Tannoy.hush()
		_show_result()
	elif _event and get_tree().paused:
		_resume()
	elif _event:
		_pause()


func _on_asked(move: StringName, argument: Variant) -> void:
	match move:
		&"title":
			_to_title()
		&"open":
			_open(argument)
		&"back":
			_open("pause" if _event else "title")
		&"enter":
			Club.enter(argument)
			_brief(Club.campaign.next_entry())
		&"continue":
			_continue()
		&"practise":
			_brief(Entry.new(Club.highest_open(), argument, true))
		&"start":
			_start_event()
		&"resume":
			_resume()
		&"replay":
			_start_replay()
		&"next":
			_move_on()


func _to_title() -> void:
	_remember()
	_show_backdrop(Club.highest_open())
	_open("title")


func _choose(entry: Entry) -> void:
	_entry = entry
	_campaign = null if entry.is_practice else Club.campaign


func _brief(entry: Entry) -> void:
	_choose(entry)
	_show_backdrop(entry.tier)
	_open("briefing", {"entry": entry})


func _continue() -> void:
	var moment := Club.recall()
	if moment.is_empty():
		_brief(Club.campaign.next_entry())
		return
	_choose(Club.campaign.next_entry())
	_stage_event()
	_event.take_up(moment)
	Tannoy.hush()
	_pause()


func _start_event() -> void:
	if not _entry.is_practice:
		Club.forget()
	_stage_event()
	_event.haunt(Club.ghost(_entry.slot))
	_wipe.play(&"reveal")


func _start_replay() -> void:
	_replay = _stage_arena()
	_replay.replayed.connect(_show_result, CONNECT_DEFERRED)
	_replay.replay(_tape)


func _stage_event() -> void:
	_event = _stage_arena()
	_event.finished.connect(_on_event_finished, CONNECT_DEFERRED)


func _stage_arena() -> Event:
	_clear_stage()
	_close_page()
	Tannoy.set_music(false)
	var arena: Event = load(_entry.discipline.arena).instantiate()
	arena.entry = _entry
	_stage.add_child(arena)
	return arena


## Keeps the event as it stands, if one is being contested in a meet.
func _remember() -> void:
	if _event and not _entry.is_practice:
		Club.remember(_event.moment())


func _on_event_finished(mark: float, remark: String) -> void:
	_tape = _event.best_tape
	var is_best := Club.book(_entry, mark, _tape)
	_result = {"entry": _entry, "mark": mark, "remark": remark, "is_best": is_best}
	_show_result()


func _show_result() -> void:
	_show_backdrop(_entry.tier)
	_open("result", _result)


func _move_on() -> void:
	if _entry.is_practice:
		_open("practice")
	elif _campaign.is_over():
		_open("finale", {"campaign": _campaign})
	else:
		_brief(_campaign.next_entry())


func _pause() -> void:
	get_tree().paused = true
	_remember()
	_open("pause")


func _resume() -> void:
	_close_page()
	get_tree().paused = false


func _open(page_name: String, facts := {}) -> void:
	_close_page()
	_page = load("res://pages/%s.tscn" % page_name).instantiate()
	_page.facts = facts
	_page.asked.connect(_on_asked, CONNECT_DEFERRED)
	_pages.add_child(_page)


func _close_page() -> void:
	if _page:
		_pages.remove_child(_page)
		_page.queue_free()
		_page = null


func _show_backdrop(tier: int) -> void:
	_clear_stage()
	_backdrop = Season.meet(tier).stadium.instantiate()
	_backdrop.drift = 14.0
	_stage.add_child(_backdrop)
	get_viewport().canvas_transform = Transform2D.IDENTITY
	Tannoy.set_music(true)


func _clear_stage() -> void:
	if get_tree().paused:
		Tannoy.hush()
		get_tree().paused = false
	for child in _stage.get_children():
		_stage.remove_child(child)
		child.queue_free()
	_event = null
	_replay = null
	_backdrop = null
