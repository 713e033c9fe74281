extends Camera2D


func carry(shift: Vector2) -> void:
	var place := global_position + shift
	var target := get_target_position() + shift
	var centre := get_screen_center_position() - offset + shift
	# Every update of the view takes a step of smoothing, unless the speeds are 0.
	var kept := {}
	for setting: String in [
		"position_smoothing_speed",
		"rotation_smoothing_speed",
		"drag_horizontal_enabled",
		"drag_vertical_enabled"
	]:
		kept[setting] = get(setting)
		set(setting, 0)
	_place(centre, target)
	global_position = place
	for setting: String in kept:
		set(setting, kept[setting])


func _place(centre: Vector2, target: Vector2) -> void:
	var idle := process_callback == CAMERA2D_PROCESS_IDLE
	position_smoothing_speed = (
		1.0 / (get_process_delta_time() if idle else get_physics_process_delta_time())
	)
	global_position = centre
	force_update_scroll()
	position_smoothing_speed = 0
	global_position = target
	force_update_scroll()
