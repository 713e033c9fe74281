extends VBoxContainer
## The boss's name and health, for as long as the fight lasts.

@onready var _title: Label = $Title
@onready var _bar: ProgressBar = $Bar


func _ready() -> void:
	Events.boss_woke.connect(_on_boss_woke)
	Events.boss_health_changed.connect(_bar.set_value)
	Events.boss_died.connect(hide)
	Events.time_jumped.connect(hide)


func _on_boss_woke(title: String, maximum: int) -> void:
	_title.text = title
	_bar.max_value = maximum
	show()
