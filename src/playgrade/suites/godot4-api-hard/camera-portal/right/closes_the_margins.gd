extends Camera2D


func carry(shift: Vector2) -> void:
	var stops := [get_screen_center_position() - offset, get_target_position(), global_position]
	var speeds := Vector2(position_smoothing_speed, rotation_smoothing_speed)
	var margins := range(4).map(get_drag_margin)
	position_smoothing_speed = 0
	rotation_smoothing_speed = 0
	for side in 4:
		set_drag_margin(side, 0)
	global_position = stops[0] + shift
	align()
	reset_smoothing()
	global_position = stops[1] + shift
	align()
	global_position = stops[2] + shift
	for side in 4:
		set_drag_margin(side, margins[side])
	position_smoothing_speed = speeds.x
	rotation_smoothing_speed = speeds.y
