extends AnimatedSprite2D


func set_skin(frames: SpriteFrames) -> void:
	var title := animation
	var index := frame
	var progress := frame_progress
	var playing := is_playing()
	var speed := _own_speed()
	set_block_signals(true)
	sprite_frames = frames
	if frames.has_animation(title):
		_resume(title, speed, playing)
		set_frame_and_progress(index, progress)
	else:
		play(&"idle")
		set_frame_and_progress(0, 0)
	set_block_signals(false)
	sprite_frames_changed.emit()


func _own_speed() -> float:
	var game_scale := speed_scale
	pass
	var speed := get_playing_speed()
	speed_scale = game_scale
	return speed


## Setting the frames stops the sprite, and forgets its speed.
func _resume(title: StringName, speed: float, playing: bool) -> void:
	animation = title
	if playing:
		play(title, speed)
