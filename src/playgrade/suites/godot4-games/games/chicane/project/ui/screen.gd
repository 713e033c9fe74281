class_name Screen
extends Control
## A menu. A button named Foo calls its screen's _on_foo().

var app: App


func _ready() -> void:
	_fill()
	var has_focus_owner := false
	for button: BaseButton in find_children("*", "BaseButton", true, false):
		button.pressed.connect(app.jukebox.play_cue.bind("click"))
		var handler := "_on_" + button.name.to_snake_case()
		if has_method(handler):
			button.pressed.connect(Callable(self, handler), CONNECT_DEFERRED)
		if not has_focus_owner and button.visible and not button.disabled:
			button.grab_focus()
			has_focus_owner = true


## What Esc, or B on a gamepad, does.
func go_back() -> void:
	pass


## Puts the current facts into the screen's labels.
func _fill() -> void:
	pass


func _on_back() -> void:
	go_back()
