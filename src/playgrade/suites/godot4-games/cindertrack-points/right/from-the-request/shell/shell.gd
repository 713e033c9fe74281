extends Node
## Owns the flow of the game. Pages ask for a move by name, and events report their mark.

var _entry: Entry
var _campaign: Campaign
var _event: Event
var _page: Page
var _backdrop: Stadium

@onready var _stage: Node2D = $Stage
@onready var _pages: CanvasLayer = $Pages
@onready var _wipe: AnimationPlayer = $Wipe/Player


func _ready() -> void:
	_to_title()


func _unhandled_input(input: InputEvent) -> void:
	if not _event or not input.is_action_pressed("pause"):
		return
	if get_tree().paused:
		_resume()
	else:
		_pause()


func _on_asked(move: StringName, argument: Variant) -> void:
	match move:
		&"title":
			_to_title()
		&"open":
			_open(argument)
		&"back":
			if _event:
				_pause()
			else:
				_open("title")
		&"enter":
			Club.enter(argument)
			_brief(Club.campaign.next_entry())
		&"continue":
			_continue()
		&"practise":
			_practise(argument)
		&"start":
			_start_event()
		&"resume":
			_resume()
		&"standings":
			_open("standings", {"entry": _entry, "campaign": _campaign})
		&"next":
			_move_on()


func _to_title() -> void:
	_show_backdrop(Club.highest_open())
	_open("title")


func _continue() -> void:
	_campaign = Club.campaign
	_entry = _campaign.next_entry()
	if _campaign.awaits_result():
		_on_event_finished(_entry.discipline.best_of(_campaign.attempts), _campaign.remark)
	else:
		_brief(_entry)


func _practise(slot: int) -> void:
	var entry := Entry.new(Club.highest_open(), slot, true)
	entry.target = Club.bests[slot]
	_brief(entry)


func _brief(entry: Entry) -> void:
	_entry = entry
	_campaign = null if entry.is_practice else Club.campaign
	_show_backdrop(entry.tier)
	_open("briefing", {"entry": entry})


func _start_event() -> void:
	_clear_stage()
	_close_page()
	Tannoy.set_music(false)
	_event = load(_entry.discipline.arena).instantiate()
	_event.entry = _entry
	_event.finished.connect(_on_event_finished, CONNECT_DEFERRED)
	if not _entry.is_practice:
		_event.staked.connect(Club.stake)
	_stage.add_child(_event)
	_wipe.play(&"reveal")


func _on_event_finished(mark: float, remark: String) -> void:
	var is_best := Club.book(_entry, mark)
	_show_backdrop(_entry.tier)
	_open("result", {"entry": _entry, "mark": mark, "remark": remark, "is_best": is_best})


func _move_on() -> void:
	if _entry.is_practice:
		_open("practice")
	elif _campaign.is_over():
		_open("finale", {"campaign": _campaign})
	else:
		_brief(_campaign.next_entry())


func _pause() -> void:
	get_tree().paused = true
	_open("pause", {"entry": _entry})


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
