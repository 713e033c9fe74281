extends AnimatedSprite2D
## A sprite whose frames can be swapped in mid-animation.


func set_skin(frames: SpriteFrames) -> void:
	var old_animation := animation
	var old_frame := frame
	var old_progress := frame_progress
	var was_playing := is_playing()
	var kept := frames.has_animation(old_animation)

	# The speed that was asked of play() shows only through speed_scale, which may be 0.
	var game_scale := speed_scale
	speed_scale = 1.0
	var own_speed := get_playing_speed()
	speed_scale = game_scale

	# Assigning the frames stops and rewinds the sprite. No one should hear of that.
	var was_blocked := is_blocking_signals()
	set_block_signals(true)
	sprite_frames = frames
	if kept:
		if was_playing:
			play(old_animation, own_speed)
		set_frame_and_progress(old_frame, old_progress)
	else:
		play(&"idle")
		set_frame_and_progress(0, 0.0)
	set_block_signals(was_blocked)

	if not kept:
		animation_changed.emit()
		if old_frame != 0:
			frame_changed.emit()
	sprite_frames_changed.emit()
