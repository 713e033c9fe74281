extends Node

const WAYS := {
	"ui_left": Vector2.LEFT, "ui_up": Vector2.UP, "ui_right": Vector2.RIGHT, "ui_down": Vector2.DOWN
}

var _dialogs := []
var _before := []


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func open(dialog: Control) -> void:
	_dialogs.append(dialog)
	_before.append(get_viewport().gui_get_focus_owner())
	dialog.show()
	dialog.tree_exiting.connect(close.bind(dialog))
	_choices()[0].grab_focus()


func close(dialog: Control) -> void:
	var index := _dialogs.find(dialog)
	dialog.tree_exiting.disconnect(close.bind(dialog))
	_dialogs.remove_at(index)
	var back: Variant = _before.pop_at(mini(index + 1, _dialogs.size()))
	dialog.hide()
	if index == _dialogs.size() and is_instance_valid(back) and back.is_visible_in_tree():
		back.grab_focus()


func _process(_delta: float) -> void:
	if _dialogs and get_viewport().gui_get_focus_owner() == null:
		_choices()[0].grab_focus()


func _input(event: InputEvent) -> void:
	var focused := get_viewport().gui_get_focus_owner()
	if _dialogs.is_empty() or focused == null:
		return
	if event.is_action_pressed("ui_focus_next", true):
		var choices := _choices()
		var step := -1 if event.is_action("ui_focus_prev", true) else 1
		choices[(choices.find(focused) + step) % choices.size()].grab_focus()
		get_viewport().set_input_as_handled()
	for action: String in WAYS:
		if not event.is_action_pressed(action, true):
			continue
		if (focused is HSlider or focused is LineEdit) and action in ["ui_left", "ui_right"]:
			return
		var nearest := INF
		for choice: Control in _choices():
			var offset := choice.global_position - focused.global_position
			if offset.dot(WAYS[action]) > 0.0 and offset.length() < nearest:
				nearest = offset.length()
				choice.grab_focus()
		get_viewport().set_input_as_handled()


func _choices() -> Array:
	return _dialogs[-1].find_children("*", "Control", true, false).filter(_usable)


func _usable(control: Control) -> bool:
	return (
		control.is_visible_in_tree()
		and control.focus_mode == Control.FOCUS_ALL
		and not control.get("disabled")
	)
