extends RefCounted


static func reverse(clip: Animation) -> Animation:
	var result: Animation = clip.duplicate()
	for track in clip.get_track_count():
		var jumps := _jumps(clip, track)
		var count := clip.track_find_key(track, clip.length - (0.001 if jumps else 0.0)) + 1
		if clip.track_get_type(track) == Animation.TYPE_BEZIER:
			count = clip.track_get_key_count(track)
		while result.track_get_key_count(track) > count:
			result.track_remove_key(track, count)
		# A key that lands on another replaces it, so all first move out of the way.
		for key in count:
			result.track_set_key_time(track, 0, 1000 - key)
		for key in range(count - 1, -1, -1):
			var place := count - 1 - key
			var time := clip.track_get_key_time(track, key)
			if jumps:
				time = clip.track_get_key_time(track, key + 1) if place else clip.length
			result.track_set_key_time(track, place, clip.length - time)
			if clip.track_get_type(track) == Animation.TYPE_BEZIER:
				result.bezier_track_set_key_in_handle(
					track, place, clip.bezier_track_get_key_out_handle(track, key) * Vector2(-1, 1)
				)
				result.bezier_track_set_key_out_handle(
					track, place, clip.bezier_track_get_key_in_handle(track, key) * Vector2(-1, 1)
				)
			else:
				var easing := clip.track_get_key_transition(track, posmod(key - 1, count))
				result.track_set_key_transition(track, place, easing if easing < 0 else 1 / easing)
	return result


static func _jumps(clip: Animation, track: int) -> bool:
	if clip.track_get_interpolation_type(track) == Animation.INTERPOLATION_NEAREST:
		return true
	return (
		clip.track_get_type(track) == Animation.TYPE_VALUE
		and clip.value_track_get_update_mode(track) == Animation.UPDATE_DISCRETE
	)
