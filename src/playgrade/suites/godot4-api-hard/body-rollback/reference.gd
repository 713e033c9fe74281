extends CharacterBody2D


func save() -> Dictionary:
	var motion := get_real_velocity()
	if get_slide_collision_count():
		var first := get_slide_collision(0)
		motion = (first.get_travel() + first.get_remainder()) / get_physics_process_delta_time()
	return {
		"position": position,
		"velocity": velocity,
		"start": position - get_position_delta(),
		"motion": motion,
		"contacts": _contacts()
	}


## The contact flags cannot be set, so the move that led to them is made again.
func restore(state: Dictionary) -> void:
	_touch(state)
	position = state.position
	velocity = state.velocity


func _contacts() -> Array:
	return [is_on_floor(), is_on_wall(), is_on_ceiling()]


func _touch(state: Dictionary) -> void:
	for grounded: bool in [false, true]:
		_forget()
		position = state.start
		if grounded:
			apply_floor_snap()
			position = state.start
		velocity = state.motion
		move_and_slide()
		if state.contacts[0]:
			apply_floor_snap()
		if _contacts() == state.contacts:
			return


func _forget() -> void:
	var mask := collision_mask
	collision_mask = 0
	velocity = Vector2.ZERO
	move_and_slide()
	collision_mask = mask
