extends Camera2D
## A camera that can go through a portal with its lag and slack intact.


func carry(shift: Vector2) -> void:
	var destination := global_position + shift
	if not is_inside_tree() or not is_current():
		global_position = destination
		return

	# Where the drag margins have left the point that the view is heading for.
	var target := get_target_position()

	var old_speed := position_smoothing_speed
	var old_turn_speed := rotation_smoothing_speed
	var old_turn_smoothing := rotation_smoothing_enabled
	var old_idle := is_processing_internal()
	var old_physics := is_physics_processing_internal()

	# Every scroll update takes a smoothing step, so make those steps nil.
	position_smoothing_speed = 0.0
	rotation_smoothing_speed = 0.0
	rotation_smoothing_enabled = true

	# Find the smoothed position, by comparing the view with one that has no lag.
	force_update_scroll()
	var lagging_centre := get_screen_center_position()
	reset_smoothing()
	force_update_scroll()
	var smoothed := get_target_position() + (lagging_centre - get_screen_center_position())

	# Plant the smoothed position, then the target, then the node itself.
	global_position = smoothed + shift
	align()
	reset_smoothing()
	global_position = target + shift
	align()
	global_position = destination

	rotation_smoothing_enabled = old_turn_smoothing
	rotation_smoothing_speed = old_turn_speed
	position_smoothing_speed = old_speed
	set_process_internal(old_idle)
	set_physics_process_internal(old_physics)
