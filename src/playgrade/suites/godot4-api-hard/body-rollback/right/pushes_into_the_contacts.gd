extends CharacterBody2D


func save() -> Dictionary:
	var normals := Vector2.ZERO
	if is_on_floor():
		normals += get_floor_normal()
	if is_on_wall():
		normals += get_wall_normal()
	if is_on_ceiling():
		normals += Vector2.DOWN
	return {
		"position": position,
		"velocity": velocity,
		"start": position - get_position_delta(),
		"away": normals,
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
	for share: float in [0, 0.25, 0.5, 0.75, 1]:
		for push: float in [0.2, 1, 3, 8]:
			for slide: float in [0, 1]:
				_forget()
				if not state.away:
					return
				position = state.position.lerp(state.start, share)
				velocity = (
					((state.position - position) * slide - state.away * push)
					/ get_physics_process_delta_time()
				)
				move_and_slide()
				if state.contacts[0]:
					apply_floor_snap()
				if _contacts() == state.contacts and save().away.distance_to(state.away) < 0.02:
					return


func _forget() -> void:
	var mask := collision_mask
	collision_mask = 0
	velocity = Vector2.ZERO
	move_and_slide()
	collision_mask = mask
