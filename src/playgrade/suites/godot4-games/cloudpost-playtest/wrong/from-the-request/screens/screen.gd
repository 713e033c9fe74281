class_name Screen
extends Control
## A menu. Pressing a button named Play calls the screen's `_on_play`.

## Whether Esc and the gamepad's B close it.
@export var can_close := true

## The button last pressed, to which the highlight returns from a screen that it opened.
var _opener: Button

@onready var app := Main.app


func _ready() -> void:
	_fill()
	for button: Button in find_children("*", "Button", true, false):
		button.pressed.connect(_note_press.bind(button))
		if not button.disabled:
			button.gui_input.connect(_follow_mouse.bind(button))
		var handler := "_on_" + button.name.to_snake_case()
		if has_method(handler):
			button.pressed.connect(Callable(self, handler))
	_focus_first()


## Another screen has opened on top of this one.
func cover() -> void:
	$Card.hide()


func uncover() -> void:
	$Card.show()
	_fill()
	if _opener and _opener.is_visible_in_tree():
		_opener.grab_focus()
	else:
		_focus_first()


## Puts the current facts on the screen.
func _fill() -> void:
	pass


func _note_press(button: Button) -> void:
	_opener = button
	app.jukebox.click()


## Only a mouse that moves takes the highlight, not one that a button appears under.
func _follow_mouse(event: InputEvent, button: Button) -> void:
	if event is InputEventMouseMotion and event.device >= InputEvent.DEVICE_ID_EMULATION:
		button.grab_focus()


func _focus_first() -> void:
	for control: Control in find_children("*", "Control", true, false):
		var is_usable: bool = control is Slider or (control is Button and not control.disabled)
		if is_usable and control.is_visible_in_tree():
			control.grab_focus()
			return


func _on_back() -> void:
	app.pop()


func _on_settings() -> void:
	app.push("settings")


func _on_title() -> void:
	app.show_title()
