extends Node

var _open := []
var _last := {}
var _muted := {}
var _home := 0


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	get_viewport().gui_focus_changed.connect(_remember)


func open(dialog: Control) -> void:
	if _open.is_empty():
		var focused := get_viewport().gui_get_focus_owner()
		_home = focused.get_instance_id() if focused else 0
	_open.append(dialog.get_instance_id())
	_last.erase(_open[-1])
	dialog.show()


func close(dialog: Control) -> void:
	_open.erase(dialog.get_instance_id())
	dialog.hide()


func _remember(control: Control) -> void:
	if _open:
		_last[_open[-1]] = control


func _process(_delta: float) -> void:
	for control: Control in _muted:
		control.focus_mode = _muted[control]
	_muted.clear()
	_open = _open.filter(is_instance_id_valid)
	if _open.is_empty():
		if is_instance_id_valid(_home):
			instance_from_id(_home).grab_focus()
		_home = 0
		return
	var controls: Array = instance_from_id(_open[-1]).find_children("*", "Control", true, false)
	for control: Variant in [_last.get(_open[-1])] + controls:
		if is_instance_valid(control) and control.is_visible_in_tree():
			if control.focus_mode == Control.FOCUS_ALL and not control.get("disabled"):
				control.grab_focus()
				return


func _input(_event: InputEvent) -> void:
	if _open.is_empty():
		return
	var top: Control = instance_from_id(_open[-1])
	for control: Control in get_window().find_children("*", "Control", true, false):
		if control.focus_mode == Control.FOCUS_ALL and not top.is_ancestor_of(control):
			_muted[control] = control.focus_mode
			control.focus_mode = Control.FOCUS_NONE
