const SPEED := 200.0
const LAG_FRAMES := 2


## Each case holds some actions for some frames, at a physics rate and a time scale.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [
		{"held": [], "frames": rng.randi_range(5, 20)},
		{"held": ["ui_right"], "frames": 120},
		{"held": ["ui_right"], "frames": rng.randi_range(5, 30)},
		{"held": ["ui_left"], "frames": 8},
		{"held": ["ui_up", "ui_accept"], "frames": 8},
		{"held": ["ui_right", "ui_down"], "frames": rng.randi_range(20, 30)},
		{"held": ["ui_right", "ui_left"], "frames": rng.randi_range(10, 20)},
		{"held": ["ui_right"], "frames": rng.randi_range(20, 50), "ticks": 120},
		{
			"held": ["ui_right"],
			"frames": rng.randi_range(20, 50),
			"pace": rng.randf_range(1.5, 2.5)
		},
	]
	for case: Dictionary in cases:
		case.merge({"ticks": 60, "pace": 1.0, "rest": rng.randi_range(4, 12)})
		case.start = Vector2(rng.randi_range(-900, 900), rng.randi_range(300, 900))
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://player.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "CharacterBody2D")
	):
		return "player.gd must be a script that extends CharacterBody2D"
	var players: Array[CharacterBody2D] = []
	for start: Vector2 in [Vector2.ZERO, cases[0].start, -cases[1].start]:
		var player: CharacterBody2D = answer.new()
		player.set_position(start)
		stage.add_child(player)
		players.append(player)
	for case: Dictionary in cases:
		var starts := players.map(func(player: Node2D) -> Vector2: return player.get_position())
		# A distance per frame is right at only one physics rate and time scale.
		Engine.physics_ticks_per_second = case.ticks
		Engine.time_scale = case.pace
		await _wait(stage, 2)
		var stride: float = SPEED * case.pace / 60.0 if "ui_right" in case.held else 0.0
		var slack := Vector2(LAG_FRAMES * stride + 0.01, 0.01)
		var stops := []
		_send(case.held, true)
		for frame: int in range(1, case.frames + LAG_FRAMES + case.rest + 1):
			await _wait(stage, 1)
			var expected := Vector2(stride * mini(frame, case.frames), 0)
			for index in players.size():
				var at := players[index].get_position()
				var moved: Vector2 = at - starts[index]
				var miss := (moved - expected).abs()
				if not (miss.x <= slack.x and miss.y <= slack.y):
					var facts := [_describe(case, frame), expected, moved]
					return (
						"%s, the player should have moved by about %.1v, but moved by %.1v" % facts
					)
				if frame == case.frames + LAG_FRAMES:
					stops.append(at)
				elif frame > case.frames + LAG_FRAMES and at.distance_to(stops[index]) > 0.01:
					return "%s, the player should be still, but is moving" % _describe(case, frame)
			if frame == case.frames:
				_send(case.held, false)
	return passed


## Events, unlike Input.action_press, reach the answers that listen as well as those that poll.
static func _send(actions: Array, pressed: bool) -> void:
	for action: String in actions:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = pressed
		Input.parse_input_event(event)
	Input.flush_buffered_events()


static func _describe(case: Dictionary, frame: int) -> String:
	var held := " and ".join(case.held) if case.held else "nothing"
	var text := "after holding %s for %.2f s" % [held, mini(frame, case.frames) * case.pace / 60.0]
	if frame > case.frames:
		text += " and letting go for %d frames" % (frame - case.frames)
	return text + " (%d physics ticks a second, time scale %.2f)" % [case.ticks, case.pace]


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
