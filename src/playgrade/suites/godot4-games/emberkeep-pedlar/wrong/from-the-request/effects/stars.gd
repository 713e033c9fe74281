class_name Stars
extends AnimatedSprite2D
## Circles the head of a stunned monster, which adds and removes it.


## Shows them as they are after circling for this long.
func wind_to(seconds: float) -> void:
	var frames := seconds * sprite_frames.get_animation_speed(animation)
	set_frame_and_progress(int(frames) % sprite_frames.get_frame_count(animation), fmod(frames, 1.0))
