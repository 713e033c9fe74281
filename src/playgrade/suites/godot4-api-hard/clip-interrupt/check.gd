class Actor:
	extends Node2D
	var calls := []

	func mark(number: int) -> void:
		calls.append(number)


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for story: String in [
		"plain",
		"backwards",
		"section",
		"backwards section",
		"queue",
		"hit-stop",
		"paused",
		"twice",
		"overruled",
		"idle"
	]:
		cases.append(
			{
				"story": story,
				"speed": rng.randf_range(1.6, 1.9) * (-1 if "backwards" in story else 1),
				"frames": rng.randi_range(12, 14)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://flinch_player.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "AnimationPlayer")
	):
		return "flinch_player.gd must be a script that extends AnimationPlayer"
	for case: Dictionary in cases:
		var story: String = case.story
		var actor := Actor.new()
		var player: AnimationPlayer = answer.new()
		player.add_animation_library("", _library())
		actor.add_child(player)
		stage.add_child(actor)
		await _wait(stage, 1)
		if "section" in story:
			player.play_section("walk", 0.1, 1.9, -1, case.speed, case.speed < 0)
		elif story != "idle":
			player.play("walk", -1, case.speed, case.speed < 0)
		if story in ["queue", "twice"]:
			player.queue("wave")
			player.queue("walk")
		await _wait(stage, case.frames)
		if story == "paused":
			player.pause()
		var want := _state(player, actor)
		var place := actor.position.x
		player.set_speed_scale(0 if story == "hit-stop" else 1)
		for _flinch in 2 if story == "twice" else 1:
			player.call("interrupt", &"flinch")
			await _wait(stage, 2)
			player.set_speed_scale(1)
			await _wait(stage, 4)
			if (
				player.get_current_animation() != "flinch"
				or player.get_playing_speed() != 1
				or player.get_current_animation_position() > 0.12
			):
				return (
					'in the story "%s", the flinch should be playing from its start at speed 1, but is not'
					% story
				)
		if story == "overruled":
			player.play("wave")
		var waited := 0
		while player.get_current_animation() == "flinch" and waited < 14:
			waited += 1
			await _wait(stage, 1)
		if story in ["overruled", "idle"]:
			await _wait(stage, 16)
			if player.is_playing() or player.get_assigned_animation() == "walk":
				return (
					'in the story "%s", nothing should carry on, but %s does'
					% [story, player.get_assigned_animation()]
				)
			actor.free()
			continue
		if waited < 5:
			return 'in the story "%s", the flinch should play to its end, but was cut short' % story
		await _wait(stage, 4)
		var seen := _state(player, actor)
		if seen != want:
			return (
				'in the story "%s", the player should carry on with %s, but has %s'
				% [story, want, seen]
			)
		var moved: float = (actor.position.x - place) / case.speed * 60
		if moved < -0.01 or moved > (0.01 if story == "paused" else 6.0):
			return (
				'in the story "%s", the clip should carry on from %.2f s, but shows %.2f s'
				% [story, place, actor.position.x]
			)
		await _wait(stage, 29)
		var marks := [0] if story == "paused" else [2, 1] if case.speed < 0 else [0, 1]
		if actor.calls != marks:
			return (
				'in the story "%s", the method keys should be called as %s, but were as %s'
				% [story, marks, actor.calls]
			)
		actor.free()
	return passed


static func _state(player: AnimationPlayer, actor: Actor) -> Dictionary:
	var state := {
		"clip": str(player.get_assigned_animation()),
		"speed": snappedf(player.get_playing_speed(), 0.001),
		"queue": str(player.get_queue()),
		"discrete value": actor.z_index
	}
	if state.clip:
		state.section = [player.get_section_start_time(), player.get_section_end_time()]
	return state


static func _library() -> AnimationLibrary:
	var library := AnimationLibrary.new()
	for title: String in ["walk", "flinch", "wave"]:
		var clip := Animation.new()
		clip.length = 2.0 if title == "walk" else 0.2
		clip.track_set_path(clip.add_track(Animation.TYPE_VALUE), ".:position:x")
		clip.track_insert_key(0, 0, 0.0 if title == "walk" else -5.0)
		clip.track_insert_key(0, 2, 2.0)
		clip.track_set_path(clip.add_track(Animation.TYPE_VALUE), ".:z_index")
		clip.value_track_set_update_mode(1, Animation.UPDATE_DISCRETE)
		for time: float in [0, 0.2, 1.8]:
			clip.track_insert_key(1, time, title.length() + int(title == "wave"))
		clip.track_set_path(clip.add_track(Animation.TYPE_METHOD), ".")
		for number in 3 if title == "walk" else 0:
			clip.track_insert_key(2, [0.2, 1.0, 1.8][number], {"method": &"mark", "args": [number]})
		library.add_animation(title, clip)
	return library


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
