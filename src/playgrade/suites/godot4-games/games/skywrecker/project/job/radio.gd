class_name Radio
extends PanelContainer
## The office's messages, typed out along the bottom of the screen.

const LETTERS_A_SECOND := 60.0

var _left := 0.0
var _typed := 0.0

@onready var _words: Label = $Words


func _process(delta: float) -> void:
	_left -= delta
	_typed += LETTERS_A_SECOND * delta
	if _words.visible_ratio < 1.0:
		_words.visible_characters = int(_typed)
	if _left <= 0.0:
		hide()
		set_process(false)


func say(message: String, seconds: float) -> void:
	_words.text = message
	_words.visible_characters = 0
	_typed = 0.0
	_left = seconds
	show()
	set_process(true)
