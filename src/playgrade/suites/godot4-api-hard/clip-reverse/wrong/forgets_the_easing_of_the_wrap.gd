extends RefCounted


static func reverse(clip: Animation) -> Animation:
	var result: Animation = clip.duplicate()
	for track in clip.get_track_count():
		while result.track_get_key_count(track):
			result.track_remove_key(track, 0)
		# Only a Bézier track moves towards a key that lies beyond the end.
		var count := clip.track_find_key(track, clip.length) + 1
		if clip.track_get_type(track) == Animation.TYPE_BEZIER:
			count = clip.track_get_key_count(track)
		for key in count:
			_mirror(clip, result, track, key, count)
	return result


static func _mirror(clip: Animation, result: Animation, track: int, key: int, count: int) -> void:
	var time := clip.length - clip.track_get_key_time(track, key)
	var value: Variant = clip.track_get_key_value(track, key)
	if clip.track_get_type(track) == Animation.TYPE_BEZIER:
		var flip := Vector2(-1, 1)
		result.bezier_track_insert_key(
			track,
			time,
			value[0],
			clip.bezier_track_get_key_out_handle(track, key) * flip,
			clip.bezier_track_get_key_in_handle(track, key) * flip
		)
	elif _jumps(clip, track):
		var until := clip.track_get_key_time(track, key + 1) if key + 1 < count else clip.length
		if time > 0:
			result.track_insert_key(track, maxf(clip.length - until, 0), value)
	else:
		var easing := clip.track_get_key_transition(track, maxi(key - 1, 0))
		result.track_insert_key(track, time, value, 1 / easing if easing > 0 else easing)


static func _jumps(clip: Animation, track: int) -> bool:
	if clip.track_get_interpolation_type(track) == Animation.INTERPOLATION_NEAREST:
		return true
	return (
		clip.track_get_type(track) == Animation.TYPE_VALUE
		and clip.value_track_get_update_mode(track) == Animation.UPDATE_DISCRETE
	)
