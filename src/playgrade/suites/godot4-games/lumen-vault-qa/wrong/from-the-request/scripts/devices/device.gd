class_name Device
extends Node3D
## Anything in a chamber that is either on or off.

signal switched(active: bool)

var active := false


func set_active(value: bool) -> void:
	if value == active:
		return
	active = value
	_on_switched()
	switched.emit(active)


func play_sound(sound: StringName) -> void:
	if is_inside_tree():
		AudioManager.play_at(sound, global_position + Vector3.UP)


func capture_state() -> Dictionary:
	return {"active": active}


func restore_state(state: Dictionary) -> void:
	set_active(state.active)


## Goes at once to the state that its surroundings call for.
func settle() -> void:
	pass


## Subclasses show the new state here.
func _on_switched() -> void:
	pass
