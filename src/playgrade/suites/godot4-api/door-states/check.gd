const OPENING_SECONDS := 0.5
const LAG_FRAMES := 2
const TAIL_FRAMES := 45


## Each case runs several doors at a physics rate and a time scale. A door is used on some frames.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [
		{"ticks": 60, "pace": 1.0},
		{"ticks": 60, "pace": rng.randf_range(0.35, 0.6)},
		{"ticks": 120, "pace": rng.randf_range(1.5, 2.0)},
	]
	for case: Dictionary in cases:
		var first := rng.randi_range(3, 20)
		var again := first + roundi(rng.randf_range(0.2, 0.35) * 60 / case.pace)
		case.doors = [[2], [rng.randi_range(35, 50)], [first, again], [first, first], []]
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://door.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "door.gd must be a script that extends Node"
	for case: Dictionary in cases:
		# Game time is neither a count of frames nor the time on the wall clock.
		Engine.physics_ticks_per_second = case.ticks
		Engine.time_scale = case.pace
		await _wait(stage, 2)
		var setting := "%d physics ticks a second, time scale %.2f" % [case.ticks, case.pace]
		var opening_frames: float = OPENING_SECONDS * 60 / case.pace
		var doors: Array[Node] = []
		for _uses in case.doors:
			var door: Node = answer.new()
			stage.add_child(door)
			if not door.has_method("interact") or not door.has_method("get_state_name"):
				return "the script needs the methods interact() and get_state_name()"
			doors.append(door)
		for frame in ceili(case.doors[1][0] + opening_frames) + TAIL_FRAMES:
			await _wait(stage, 1)
			for index in doors.size():
				var uses: Array = case.doors[index]
				for _use in uses.count(frame):
					doors[index].call("interact")
				var since: int = frame - uses[0] if uses else -1
				var state: Variant = doors[index].call("get_state_name")
				var allowed := _allowed(since, opening_frames)
				if (state is String or state is StringName) and str(state) in allowed:
					continue
				var when := "before any interact() on it"
				if since >= 0:
					when = "%.2f s of game time after interact()" % (since * case.pace / 60)
					if uses.size() > 1 and frame >= uses[1]:
						when += ", with a second call while it was opening"
				var facts := [when, setting, " or ".join(allowed), JSON.stringify(state)]
				return "%s (%s), one of several doors should be %s, but says it is %s" % facts

		# Only a closed door starts opening. Whether an open one may close, the request leaves open.
		doors[0].call("interact")
		await _wait(stage, LAG_FRAMES)
		if str(doors[0].call("get_state_name")) not in ["OPEN", "CLOSED"]:
			return "interact() should set only a closed door opening, but did so to an open one"
	return passed


## The states that a door may be in, some frames after its first use.
static func _allowed(since: int, opening_frames: float) -> Array:
	if since < 0:
		return ["CLOSED"]
	if since < LAG_FRAMES:
		return ["OPENING", "CLOSED"]
	if since < opening_frames - LAG_FRAMES:
		return ["OPENING"]
	return ["OPEN"] if since > opening_frames + LAG_FRAMES else ["OPENING", "OPEN"]


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
