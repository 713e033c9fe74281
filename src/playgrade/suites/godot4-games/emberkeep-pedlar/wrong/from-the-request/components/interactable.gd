class_name Interactable
extends Sensor
## Offers an action while the player stands near.

signal used

@export var verb := "USE"

var enabled := true:
	set(value):
		enabled = value
		if _near:
			_announce()


func _ready() -> void:
	add_to_group(&"interactables")
	approached.connect(_announce)
	left.connect(_announce)


func _unhandled_input(event: InputEvent) -> void:
	if is_offered() and event.is_action_pressed(&"interact") and Progress.state.health > 0:
		get_viewport().set_input_as_handled()
		used.emit()


func is_offered() -> bool:
	return _near and enabled


func _restored() -> void:
	_announce()


## The last one in the tree is the first to hear a press, so it is the one that is named.
func _announce() -> void:
	var prompt := ""
	for other: Interactable in get_tree().get_nodes_in_group(&"interactables"):
		if other.is_offered():
			prompt = "E: %s" % other.verb
	Events.prompt_changed.emit(prompt)
