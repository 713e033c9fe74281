const PATHS := ["Door:position:x", "Bolt:position:y", "Shade:z_index", "Knob:rotation", "Hinge"]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 12:
		var tracks := []
		for track in PATHS.size():
			var keys := []
			var slot := 0 if track in [1, 2] else rng.randi() % 3
			while slot <= (24 if index % 4 > 1 else 16):
				keys.append(
					{
						"time": slot / 8.0,
						"value": rng.randi_range(-9, 9),
						"easing": [1.0, 2.0, 0.4, -2.0][rng.randi() % 4] if index > 0 else 1.0,
						"handles":
						[
							Vector2(-0.08, rng.randf_range(-2, 2)),
							Vector2(0.05, rng.randf_range(-2, 2))
						]
					}
				)
				slot += rng.randi_range(2, 5)
			tracks.append(keys)
		cases.append(
			{
				"tracks": tracks,
				"loop": index % 2,
				"wrap": index < 8,
				"phase": rng.randf_range(0.2, 0.8)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://clip_reverser.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "clip_reverser.gd must be a script that extends RefCounted"
	for case: Dictionary in cases:
		var source := _clip(case)
		var times := range(16).map(func(slot: int) -> float: return (slot + case.phase) / 8)
		var mirrored := times.map(func(time: float) -> float: return 2 - time)
		mirrored.reverse()
		var want := _play(stage, source, mirrored)
		want.reverse()
		var keys := _keys(source)
		var result: Variant = answer.call("reverse", source)
		if result is not Animation or result == source or _keys(source) != keys:
			return "reverse should return a new clip and leave the source alone, but did not"
		var clip: Animation = result
		if (
			clip.get_length() != 2
			or clip.get_loop_mode() != case.loop
			or clip.get_track_count() != PATHS.size()
		):
			return "the new clip should have the source's length, loop mode and tracks, but differs"
		var seen := _play(stage, clip, times)
		for track in PATHS.size():
			var most: int = case.tracks[track].size() + 2
			if clip.track_get_key_count(track) > most:
				return (
					"track %d should have at most %d keys, but has %d"
					% [track, most, clip.track_get_key_count(track)]
				)
			for slot in times.size():
				if not absf(seen[slot][track] - want[slot][track]) <= 0.01:
					return (
						"at %.3f s (loop %d), the %s track should give %.3f, not %.3f; source keys: %s"
						% [
							times[slot],
							case.loop,
							["linear", "nearest", "discrete", "Bézier", "position"][track],
							want[slot][track],
							seen[slot][track],
							case.tracks[track].map(func(key: Dictionary) -> float: return key.time)
						]
					)
	return passed


static func _clip(case: Dictionary) -> Animation:
	var clip := Animation.new()
	clip.length = 2
	clip.loop_mode = case.loop
	for track in PATHS.size():
		clip.add_track(
			{3: Animation.TYPE_BEZIER, 4: Animation.TYPE_POSITION_3D}.get(
				track, Animation.TYPE_VALUE
			)
		)
		clip.track_set_path(track, PATHS[track])
		clip.track_set_interpolation_loop_wrap(track, case.wrap)
		for key: Dictionary in case.tracks[track]:
			if track == 3:
				clip.bezier_track_insert_key(
					track, key.time, key.value, key.handles[0], key.handles[1]
				)
			else:
				clip.track_insert_key(
					track,
					key.time,
					{2: key.value, 4: Vector3.ONE * key.value}.get(track, float(key.value)),
					key.easing
				)
	clip.track_set_interpolation_type(1, Animation.INTERPOLATION_NEAREST)
	clip.value_track_set_update_mode(2, Animation.UPDATE_DISCRETE)
	return clip


static func _keys(clip: Animation) -> Array:
	var keys := []
	for track in clip.get_track_count():
		for key in clip.track_get_key_count(track):
			keys.append(
				[
					clip.track_get_key_time(track, key),
					clip.track_get_key_value(track, key),
					clip.track_get_key_transition(track, key)
				]
			)
	return keys


static func _play(stage: Node2D, clip: Animation, times: Array) -> Array:
	var root := Node.new()
	var nodes := []
	for title: String in ["Door", "Bolt", "Shade", "Knob", "Hinge"]:
		nodes.append(Node3D.new() if title == "Hinge" else Node2D.new())
		nodes[-1].name = title
		root.add_child(nodes[-1])
	var player := AnimationPlayer.new()
	var library := AnimationLibrary.new()
	library.add_animation("clip", clip)
	player.add_animation_library("", library)
	root.add_child(player)
	stage.add_child(root)
	player.play("clip")
	player.advance(0)
	var values := []
	for time: float in times:
		player.seek(time, true)
		values.append(
			[
				nodes[0].position.x,
				nodes[1].position.y,
				nodes[2].z_index,
				nodes[3].rotation,
				nodes[4].position.x
			]
		)
	root.free()
	return values

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
