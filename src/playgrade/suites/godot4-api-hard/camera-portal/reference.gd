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
	global_position = centre
	force_update_scroll()
	reset_smoothing()
	global_position = target
	force_update_scroll()
