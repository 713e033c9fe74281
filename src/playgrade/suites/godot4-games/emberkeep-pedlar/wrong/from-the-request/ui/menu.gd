class_name Menu
extends Control
## A page of buttons that clicks as the focus moves over it.

@export var first: Control


func _ready() -> void:
	for button: BaseButton in find_children("*", "BaseButton"):
		if button.owner == self:
			_adopt(button)
			button.pressed.connect(Audio.play.bind(&"confirm"))


func open() -> void:
	show()
	first.grab_focus()


func _adopt(button: BaseButton) -> void:
	button.mouse_entered.connect(button.grab_focus)
	button.focus_exited.connect(_on_focus_moved)


func _on_focus_moved() -> void:
	if is_visible_in_tree():
		Audio.play(&"tick")
