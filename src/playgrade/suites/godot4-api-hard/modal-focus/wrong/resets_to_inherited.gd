extends Node

var _stack: Array[Dictionary] = []
var _home: Variant
var _saved := {}


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func open(dialog: Control) -> void:
	if _stack.is_empty():
		_home = get_viewport().gui_get_focus_owner()
	else:
		_stack[-1].last = get_viewport().gui_get_focus_owner()
	dialog.show()
	_stack.append({"dialog": dialog, "last": null})
	_settle()


func close(dialog: Control) -> void:
	_stack.assign(_stack.filter(func(entry: Dictionary) -> bool: return entry.dialog != dialog))
	dialog.hide()
	_settle()


func _process(_delta: float) -> void:
	_settle()


func _settle() -> void:
	_stack.assign(
		_stack.filter(func(entry: Dictionary) -> bool: return is_instance_valid(entry.dialog))
	)
	_confine()
	if _stack.is_empty():
		if _usable(_home):
			_home.grab_focus()
		_home = null
		return
	var top := _stack[-1]
	var focused := get_viewport().gui_get_focus_owner()
	if focused == null or not top.dialog.is_ancestor_of(focused):
		for control: Variant in [top.last] + top.dialog.find_children("*", "Control", true, false):
			if _usable(control):
				control.grab_focus()
				break
	top.last = null


func _confine() -> void:
	var wanted := {}
	if _stack:
		var dialog: Control = _stack[-1].dialog
		for control in get_window().find_children("*", "Control", true, false):
			if not dialog.is_ancestor_of(control):
				wanted[control.get_instance_id()] = Control.FOCUS_BEHAVIOR_DISABLED
		wanted[dialog.get_instance_id()] = Control.FOCUS_BEHAVIOR_ENABLED
	for id: int in _saved.keys():
		if id not in wanted:
			if is_instance_id_valid(id):
				instance_from_id(id).focus_behavior_recursive = Control.FOCUS_BEHAVIOR_INHERITED
			_saved.erase(id)
	for id: int in wanted:
		var control: Control = instance_from_id(id)
		_saved.get_or_add(id, control.focus_behavior_recursive)
		control.focus_behavior_recursive = wanted[id]


func _usable(control: Variant) -> bool:
	if not is_instance_valid(control) or (control is BaseButton and control.disabled):
		return false
	return control.is_visible_in_tree() and control.focus_mode == Control.FOCUS_ALL
