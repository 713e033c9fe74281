extends Node
## Owns the flow of the game. Pages ask for a move by name, and events report their mark.

var _entry: Entry
var _campaign: Campaign
var _event: Event
var _page: Page
var _backdrop: Stadium
## What the last result page showed, and the film of its mark.
var _result := {}

@onready var _stage: Node2D = $Stage
@onready var _pages: CanvasLayer = $Pages
@onready var _wipe: AnimationPlayer = $Wipe/Player


func _ready() -> void:
	_to_title()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_keep_moment()


func _unhandled_input(input: InputEvent) -> void:
	if not _event or not input.is_action_pressed("pause"):
		return
	if _event.replay:
		_show_result()
	elif get_tree().paused:
		_resume()
	else:
		_pause()


func _on_asked(move: StringName, argument: Variant) -> void:
	match move:
		&"title":
			_keep_moment()
			_to_title()
		&"open":
			_open(argument)
		&"back":
			_open("pause" if _event else "title")
		&"enter":
			Club.enter(argument)
			_brief(Club.campaign.next_entry())
		&"continue":
			_take_up()
		&"practise":
			_brief(Entry.new(Club.highest_open(), argument, true))
		&"start":
			_start_event()
		&"replay":
			_start_replay()
		&"resume":
			_resume()
		&"next":
			_move_on()


func _to_title() -> void:
	_show_backdrop(Club.highest_open())
	_open("title")


func _brief(entry: Entry) -> void:
	_entry = entry
	_campaign = null if entry.is_practice else Club.campaign
	_show_backdrop(entry.tier)
	_open("briefing", {"entry": entry})


func _start_event() -> void:
	_stage_event()
	Tannoy.set_music(false)
	_event.finished.connect(_on_event_finished, CONNECT_DEFERRED)
	_event.haunt(Club.ghost(_entry.slot))


func _start_replay() -> void:
	_stage_event()
	_event.replayed.connect(_show_result, CONNECT_DEFERRED)
	_event.show_again(_result.film)


func _stage_event() -> void:
	_clear_stage()
	_close_page()
	_event = load(_entry.discipline.arena).instantiate()
	_event.entry = _entry
	_stage.add_child(_event)
	_wipe.play(&"reveal")


func _keep_moment() -> void:
	if _event and not _event.replay and not _entry.is_practice:
		Club.keep_moment(_event.moment())


func _take_up() -> void:
	_brief(Club.campaign.next_entry())
	if _campaign.moment:
		_start_event()
		_event.return_to(Snapshot.unpack(_campaign.moment))
		_pause()


func _on_event_finished(mark: float, remark: String, film: Array) -> void:
	_result = {"entry": _entry, "mark": mark, "remark": remark, "film": film}
	_result["is_best"] = Club.book(_entry, mark, film)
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
	_backdrop = null
