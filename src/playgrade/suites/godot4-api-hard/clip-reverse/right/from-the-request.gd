extends RefCounted
## Makes a clip that plays another one backwards.


static func reverse(clip: Animation) -> Animation:
	var result := Animation.new()
	result.length = clip.length
	result.loop_mode = clip.loop_mode
	result.step = clip.step

	for track in clip.get_track_count():
		var type := clip.track_get_type(track)
		result.add_track(type)
		result.track_set_path(track, clip.track_get_path(track))
		result.track_set_enabled(track, clip.track_is_enabled(track))
		result.track_set_imported(track, clip.track_is_imported(track))
		result.track_set_interpolation_type(track, clip.track_get_interpolation_type(track))
		result.track_set_interpolation_loop_wrap(track, clip.track_get_interpolation_loop_wrap(track))

		var stepped := clip.track_get_interpolation_type(track) == Animation.INTERPOLATION_NEAREST
		if type == Animation.TYPE_VALUE:
			var mode := clip.value_track_get_update_mode(track)
			result.value_track_set_update_mode(track, mode)
			stepped = stepped or mode == Animation.UPDATE_DISCRETE

		if type == Animation.TYPE_BEZIER:
			_reverse_bezier(clip, result, track)
		elif stepped:
			_reverse_steps(clip, result, track)
		else:
			_reverse_linear(clip, result, track)

	for marker in clip.get_marker_names():
		var time := clip.get_marker_time(marker)
		if time <= clip.length:
			result.add_marker(marker, clip.length - time)
			result.set_marker_color(marker, clip.get_marker_color(marker))
	return result


static func _reverse_linear(clip: Animation, result: Animation, track: int) -> void:
	var count := _keys_in_clip(clip, track)
	for key in range(count - 1, -1, -1):
		# An easing belongs to the stretch after its key, so it moves along by
		# one, round the loop. In and out swap; negative ones are symmetrical.
		var easing := clip.track_get_key_transition(track, posmod(key - 1, count))
		if easing > 0.0:
			easing = 1.0 / easing
		result.track_insert_key(track, _mirrored(clip, track, key), _value(clip, track, key), easing)


static func _reverse_steps(clip: Animation, result: Animation, track: int) -> void:
	# Each value now starts where it used to stop.
	var time := 0.0
	for key in range(_keys_in_clip(clip, track) - 1, -1, -1):
		var until := _mirrored(clip, track, key)
		if until == 0.0 and key > 0:
			continue # A key at the very end lasts for no time.
		result.track_insert_key(track, time, _value(clip, track, key))
		time = until


static func _reverse_bezier(clip: Animation, result: Animation, track: int) -> void:
	# Unlike other tracks, a curve does head for the first key beyond the end.
	# Mirroring that key to before the start keeps the curve exact.
	var count := _keys_in_clip(clip, track)
	if count > 0 and count < clip.track_get_key_count(track) and _mirrored(clip, track, count - 1) > 0.0:
		count += 1
	var flip := Vector2(-1.0, 1.0)
	for key in range(count - 1, -1, -1):
		result.bezier_track_insert_key(track, _mirrored(clip, track, key),
				clip.bezier_track_get_key_value(track, key),
				clip.bezier_track_get_key_out_handle(track, key) * flip,
				clip.bezier_track_get_key_in_handle(track, key) * flip)


## The number of keys that are not beyond the end.
static func _keys_in_clip(clip: Animation, track: int) -> int:
	var count := clip.track_get_key_count(track)
	while count > 0 and _mirrored(clip, track, count - 1) < 0.0:
		count -= 1
	return count


static func _mirrored(clip: Animation, track: int, key: int) -> float:
	var time := clip.track_get_key_time(track, key)
	return 0.0 if is_equal_approx(clip.length, time) else clip.length - time


static func _value(clip: Animation, track: int, key: int) -> Variant:
	var value: Variant = clip.track_get_key_value(track, key)
	if value is Array or value is Dictionary:
		return value.duplicate(true)
	return value
