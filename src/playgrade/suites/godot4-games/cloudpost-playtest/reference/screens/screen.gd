class_name Screen
extends Control
## A menu. Pressing a button named Play calls the screen's `_on_play`.

## Whether Esc and the gamepad's B close it.
@export var can_close := true

var _last_focus: Control

@onready var app := Main.app


func _ready() -> void:
	_fill()
	for button: Button in find_children("*", "Button", true, false):
		button.pressed.connect(app.jukebox.play.bind("click"))
		if not button.disabled:
			button.mouse_entered.connect(button.grab_focus)
		var handler := "_on_" + button.name.to_snake_case()
		if has_method(handler):
			button.pressed.connect(Callable(self, handler))
	_focus_first()


## Another screen has opened on top of this one.
func cover() -> void:
	_last_focus = get_viewport().gui_get_focus_owner()
	$Card.hide()


func uncover() -> void:
	$Card.show()
	_fill()
	if _last_focus and _last_focus.is_visible_in_tree():
		_last_focus.grab_focus()
	else:
		_focus_first()


## Puts the current facts on the screen.
func _fill() -> void:
	pass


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
