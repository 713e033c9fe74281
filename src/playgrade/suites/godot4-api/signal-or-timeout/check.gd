const LAG_FRAMES := 3
const NEVER := -1.0


class Bell:
	extends Node
	signal rang


## Each case runs several waits side by side, at a physics rate and a time scale. A wait has a
## waiter and a bell, by number, and its start, limit and ring in seconds of game time.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [
		{"ticks": 60, "pace": 1.0},
		{"ticks": 60, "pace": rng.randf_range(0.6, 0.75)},
		{"ticks": 120, "pace": rng.randf_range(1.4, 1.7)},
	]
	for case: Dictionary in cases:
		var early := snappedf(rng.randf_range(0.15, 0.4), 0.01)
		var late := snappedf(rng.randf_range(0.7, 1.1), 0.01)
		var rows := [
			# The signal comes first, never, too late, at once, and well before a long limit.
			[0, 0, 0.0, 1.0, 0.25],
			[1, 1, 0.0, 0.5, NEVER],
			[2, 2, 0.0, early, late],
			[3, 3, 0.0, late, 0.0],
			[4, 4, 0.0, 60.0, late],
			[5, 5, 0.0, 0.05, NEVER],
			# Two waiters hear one signal.
			[6, 6, 0.0, late, early],
			[7, 6, 0.0, late, early],
			# A waiter is used again, and what is left of its first wait must not end the second.
			[8, 8, 0.0, late, early],
			[8, 8, early + 0.2, late, NEVER],
			[9, 9, 0.0, early, NEVER],
			[9, 9, early + 0.2, late, early],
			[10, 10, 0.0, early, early + 0.4],
			[10, 11, early + 0.2, late, NEVER],
			# One waiter has two waits at a time.
			[11, 12, 0.0, late, NEVER],
			[11, 13, 0.05, late, early],
		]
		case.waits = []
		for row: Array in rows:
			var wait := {"waiter": row[0], "bell": row[1], "limit": row[3], "ring": row[4]}
			wait.start_frame = roundi(row[2] * 60 / case.pace)
			wait.ring_frame = (
				-1 if row[4] == NEVER else wait.start_frame + roundi(row[4] * 60 / case.pace)
			)
			wait.signal_wins = row[4] != NEVER and row[4] < row[3]
			wait.frames = (wait.ring if wait.signal_wins else wait.limit) * 60 / case.pace
			case.waits.append(wait)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://waiter.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "waiter.gd must be a script that extends Node"
	# The check never awaits the answer itself, so a wait that never ends cannot hold it up.
	var start := func(waiter: Node, sig: Signal, limit: float, results: Array) -> void:
		results.append(await waiter.call("wait_for", sig, limit))
	for case: Dictionary in cases:
		# Game time is neither a count of frames nor the time on the wall clock.
		Engine.physics_ticks_per_second = case.ticks
		Engine.time_scale = case.pace
		var waiters: Array[Node] = []
		var bells: Array[Bell] = []
		var last_frame := 0
		for wait: Dictionary in case.waits:
			waiters.append(answer.new())
			bells.append(Bell.new())
			stage.add_child(waiters[-1])
			stage.add_child(bells[-1])
			wait.merge({"results": [], "ended": -1})
			last_frame = maxi(last_frame, wait.start_frame + ceili(wait.frames))
		if not waiters[0].has_method("wait_for"):
			return "the script has no method wait_for(sig, seconds)"
		await _wait(stage, 2)
		for frame in last_frame + 3 * LAG_FRAMES:
			for wait: Dictionary in case.waits:
				if frame == wait.start_frame:
					start.call(
						waiters[wait.waiter], bells[wait.bell].rang, wait.limit, wait.results
					)
			for wait: Dictionary in case.waits:
				if frame == wait.ring_frame:
					bells[wait.bell].rang.emit()
				if wait.ended < 0 and wait.results:
					wait.ended = frame - wait.start_frame
			await _wait(stage, 1)
		for wait: Dictionary in case.waits:
			var on_time: bool = wait.ended >= 0 and absf(wait.ended - wait.frames) <= LAG_FRAMES
			if not on_time or not is_same(wait.results[0], wait.signal_wins):
				return _describe(wait, case)
	return passed


static func _describe(wait: Dictionary, case: Dictionary) -> String:
	var ring := "no signal" if wait.ring == NEVER else "the signal after %.2f s" % wait.ring
	var text := "wait_for(sig, %.2f) with %s" % [wait.limit, ring]
	if (
		(
			case
			. waits
			. filter(func(other: Dictionary) -> bool: return other.waiter == wait.waiter)
			. size()
		)
		> 1
	):
		text += ", one of two waits on the same node"
	text += " (%d physics ticks a second, time scale %.2f)" % [case.ticks, case.pace]
	var step: float = case.pace / 60
	text += " should return %s after %.2f s of game time" % [wait.signal_wins, wait.frames * step]
	if wait.ended < 0:
		return text + ", but had still not ended some time after that"
	return (
		text + ", but returned %s after %.2f s" % [var_to_str(wait.results[0]), wait.ended * step]
	)


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
