extends Control
## What the player carries, and passing messages.

const NOTICE_TIME := 1.6

var _fade: Tween

@onready var _keys: Label = %Keys
@onready var _gold: Label = %Gold
@onready var _notice: Label = %Notice
@onready var _prompt: Label = %Prompt
@onready var _glass: Label = %Glass


func _ready() -> void:
	Events.inventory_changed.connect(_refresh)
	Events.notice_posted.connect(_post)
	Events.prompt_changed.connect(_prompt.set_text)
	Events.item_collected.connect(_on_item_collected)
	Events.level_started.connect(_on_level_started)
	Events.glass_changed.connect(_glass.set_visible)
	Events.time_jumped.connect(_notice.hide)
	_refresh()


func _refresh() -> void:
	_keys.text = "KEYS %d" % Progress.state.keys
	_gold.text = "GOLD %d" % Progress.state.gold


func _post(text: String) -> void:
	if _fade:
		_fade.kill()
	_notice.text = text
	_notice.modulate.a = 1.0
	_notice.show()
	_fade = create_tween()
	_fade.tween_property(_notice, "modulate:a", 0.0, 0.3).set_delay(NOTICE_TIME)
	_fade.tween_callback(_notice.hide)


func _on_item_collected(item: Item) -> void:
	if item.notice:
		_post(item.notice)


func _on_level_started(info: LevelInfo) -> void:
	_post(info.title)
