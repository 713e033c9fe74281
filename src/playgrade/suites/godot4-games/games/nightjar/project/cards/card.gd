class_name Card
extends Control
## A menu. Pressing a button named Foo in its list calls the card's `_on_foo`.

@export var can_dismiss := true

var main: Node

@onready var list: VBoxContainer = %List


func _ready() -> void:
	fill()
	for button in list.get_children():
		var handler := "_on_" + button.name.to_snake_case()
		if button is Button and has_method(handler):
			button.pressed.connect(Jukebox.cue.bind("click", -6.0))
			button.pressed.connect(Callable(self, handler))
	surface()


## Writes whatever on the card is not always the same.
func fill() -> void:
	pass


func surface() -> void:
	show()
	for control: Control in list.find_children("*", "Control", true, false):
		var is_disabled: bool = control is Button and control.disabled
		if control.focus_mode == FOCUS_ALL and control.visible and not is_disabled:
			control.grab_focus()
			return


func _on_back() -> void:
	main.discard()


func _on_options() -> void:
	main.deal("options")


func _on_start_over() -> void:
	main.begin(main.heist.job)


func _on_leave() -> void:
	main.show_title()
