class_name Mechanism
extends Device
## A device that is worked by controls. It is active while all of them are.

@export var controls: Array[NodePath] = []
## Swaps the sense: active until all the controls are.
@export var inverted := false

var _controls: Array[Device] = []


func _ready() -> void:
	for path in controls:
		var control := get_node_or_null(path) as Device
		if control != null:
			_controls.append(control)
			control.switched.connect(_on_control_switched)
	_refresh()


func is_powered() -> bool:
	if _controls.is_empty():
		return false
	for control in _controls:
		if not control.active:
			return false
	return true


func _refresh() -> void:
	set_active(is_powered() != inverted)


func _on_control_switched(_active: bool) -> void:
	_refresh()
