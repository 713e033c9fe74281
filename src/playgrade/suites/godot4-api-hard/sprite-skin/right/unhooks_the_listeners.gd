extends AnimatedSprite2D


func set_skin(frames: SpriteFrames) -> void:
	var links := []
	for source: Signal in [animation_changed, frame_changed, sprite_frames_changed]:
		links.append_array(source.get_connections())
	for link: Dictionary in links:
		link.signal.disconnect(link.callable)
	var state := [animation, _own_speed(), is_playing(), frame, frame_progress]
	if not frames.has_animation(animation):
		state = [&"idle", 1.0, true, 0, 0.0]
	sprite_frames = frames
	_resume(state[0], state[1], state[2])
	set_frame_and_progress(state[3], state[4])
	for link: Dictionary in links:
		link.signal.connect(link.callable, link.flags)
	sprite_frames_changed.emit()


func _own_speed() -> float:
	var game_scale := speed_scale
	speed_scale = 1
	var speed := get_playing_speed()
	speed_scale = game_scale
	return speed


## Setting the frames stops the sprite, and forgets its speed.
func _resume(title: StringName, speed: float, playing: bool) -> void:
	animation = title
	if playing:
		play(title, speed)
