class_name Menu
extends Control
## A full-screen page. The UI manager opens and closes it.

signal back_requested
signal page_requested(page: StringName)

@export var first_focus_path: NodePath


func _ready() -> void:
	for button: BaseButton in find_children("*", "BaseButton"):
		button.pressed.connect(AudioManager.play.bind(&"click"))
		button.mouse_entered.connect(_on_button_hovered.bind(button))


func open() -> void:
	_refresh()
	show()
	_first_focus().grab_focus()


func close() -> void:
	hide()


## Subclasses fill in their text here, each time the page opens.
func _refresh() -> void:
	pass


func _first_focus() -> Control:
	return get_node(first_focus_path)


func _on_button_hovered(button: BaseButton) -> void:
	if not button.disabled:
		button.grab_focus()


func _on_back_pressed() -> void:
	back_requested.emit()


func _on_settings_pressed() -> void:
	page_requested.emit(&"settings")


func _on_restart_pressed() -> void:
	GameManager.restart_chamber()


func _on_title_pressed() -> void:
	GameManager.quit_to_title()
