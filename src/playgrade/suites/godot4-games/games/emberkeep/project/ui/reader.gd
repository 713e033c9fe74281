extends PanelContainer
## Shows what a sign says. The game waits meanwhile.

const LETTERS_A_SECOND := 90.0

@onready var _text: Label = $Text


func _ready() -> void:
	Events.reading_started.connect(_on_reading_started)


func _process(delta: float) -> void:
	if visible and _text.visible_ratio < 1.0:
		_text.visible_characters += ceili(LETTERS_A_SECOND * delta)


func _input(event: InputEvent) -> void:
	if not visible:
		return
	for action: StringName in [&"interact", &"attack", &"pause", &"ui_accept"]:
		if event.is_action_pressed(action):
			get_viewport().set_input_as_handled()
			hide()
			get_tree().paused = false
			return


func _on_reading_started(text: String) -> void:
	_text.text = text
	_text.visible_characters = 0
	get_tree().paused = true
	Audio.play(&"tick")
	show()
