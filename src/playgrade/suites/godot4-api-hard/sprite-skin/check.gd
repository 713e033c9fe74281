const SIGNALS := ["animation_changed", "frame_changed", "animation_looped", "animation_finished"]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for story: String in [
		"playing",
		"backwards",
		"negative scale",
		"hit-stop",
		"paused",
		"finished",
		"at a new frame",
		"backwards, at a new frame",
		"at the finish",
		"lacking",
		"backwards, lacking"
	]:
		cases.append(
			{
				"story": story,
				"speed": rng.randf_range(1.3, 1.7) * (-1 if "backwards" in story else 1),
				"rate": rng.randf_range(5, 7),
				"long": rng.randf_range(2, 3)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://skinned_sprite.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "AnimatedSprite2D")
	):
		return "skinned_sprite.gd must be a script that extends AnimatedSprite2D"
	for case: Dictionary in cases:
		var story: String = case.story
		var sprite: AnimatedSprite2D = answer.new()
		var skin := _skin(case.rate, case.long, "lacking" not in story)
		sprite.set_sprite_frames(_skin(20, 1, true))
		stage.add_child(sprite)
		sprite.set_speed_scale(-1 if story == "negative scale" else 1)
		sprite.play("run", case.speed, case.speed < 0 or story == "negative scale")
		var events := []
		var states := []
		var told := []
		sprite.sprite_frames_changed.connect(func() -> void: told.append(_state(sprite)))
		var change := func() -> void:
			var scale := sprite.get_speed_scale()
			states.append(_state(sprite))
			sprite.set_speed_scale(0 if story == "hit-stop" else scale)
			events.clear()
			sprite.call("set_skin", skin)
			states.append(events.duplicate())
			if story == "hit-stop" and sprite.get_speed_scale() == 0:
				sprite.set_speed_scale(scale)
			states.append(_state(sprite))
		for title: String in SIGNALS:
			sprite.connect(title, func() -> void: events.append(title))
		await _wait(stage, 24 if story == "finished" else 4)
		if story == "paused":
			sprite.pause()
		if "at " in story:
			sprite.connect(
				"animation_finished" if "finish" in story else "frame_changed",
				change,
				CONNECT_ONE_SHOT
			)
		else:
			change.call()
		for _frame in 24:
			if not states:
				await _wait(stage, 1)
		if states.size() != 3:
			return 'in the story "%s", the sprite should play as usual, but did not' % story
		var want: Dictionary = states[0]
		if "lacking" in story:
			want = {
				"animation": &"idle", "frame": 0, "progress": 0.0, "playing": true, "speed": 1.0
			}
		elif states[1]:
			return (
				'in the story "%s", set_skin should be silent, but emitted %s' % [story, states[1]]
			)
		if states[2] != want or sprite.get_sprite_frames() != skin:
			return (
				'in the story "%s", the sprite should have the new skin and %s, but has %s'
				% [story, want, states[2]]
			)
		if told != [want.merged({"speed": 0.0}, story == "hit-stop")]:
			return (
				'in the story "%s", sprite_frames_changed should come once, with %s, but came with %s'
				% [story, want, told]
			)
		await _wait(stage, 1)
		var clock := _clock(sprite)
		var frame := sprite.get_frame()
		events.clear()
		await _wait(stage, 24)
		var lasted: float = _clock(sprite) - clock
		if absf(lasted - want.speed * 0.4) > 0.01:
			return (
				'in the story "%s", the next 0.4 s should cover %.3f s of the new animation, but cover %.3f'
				% [story, want.speed * 0.4, lasted]
			)
		if events.count("frame_changed") != absi(sprite.get_frame() - frame):
			return (
				'in the story "%s", frame_changed should come once a frame afterwards, but did not'
				% story
			)
		sprite.free()
	return passed


static func _state(sprite: AnimatedSprite2D) -> Dictionary:
	return {
		"animation": sprite.get_animation(),
		"frame": sprite.get_frame(),
		"progress": snappedf(sprite.get_frame_progress(), 0.001),
		"playing": sprite.is_playing(),
		"speed": snappedf(sprite.get_playing_speed(), 0.001)
	}


static func _clock(sprite: AnimatedSprite2D) -> float:
	var skin := sprite.get_sprite_frames()
	var title := sprite.get_animation()
	var beats := sprite.get_frame_progress() * skin.get_frame_duration(title, sprite.get_frame())
	for frame in sprite.get_frame():
		beats += skin.get_frame_duration(title, frame)
	return beats / skin.get_animation_speed(title)


static func _skin(rate: float, duration: float, runs: bool) -> SpriteFrames:
	var skin := SpriteFrames.new()
	for title: String in ["idle", "run"] if runs else ["idle"]:
		skin.add_animation(title)
		skin.set_animation_speed(title, rate)
		skin.set_animation_loop(title, false)
		for frame in 8:
			skin.add_frame(title, PlaceholderTexture2D.new(), duration)
	return skin


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
