class_name Interactable
extends Area2D
## Offers an action while the player stands near.

signal used

@export var verb := "USE"

var enabled := true:
	set(value):
		enabled = value
		if _near:
			_announce()

var _near := false


func _ready() -> void:
	body_entered.connect(_set_near.bind(true).unbind(1))
	body_exited.connect(_set_near.bind(false).unbind(1))


func _unhandled_input(event: InputEvent) -> void:
	if _near and enabled and event.is_action_pressed(&"interact"):
		get_viewport().set_input_as_handled()
		used.emit()


func _set_near(near: bool) -> void:
	_near = near
	_announce()


func _announce() -> void:
	Events.prompt_changed.emit("E: %s" % verb if _near and enabled else "")
