const LAG_FRAMES := 4


## Each case shares out the moments of a cutscene, in seconds, among its three tweens.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for from_callback: bool in [false, true, false]:
		var moments := []
		var now := 1.0
		for index in 12:
			now += rng.randf_range(0.4, 0.6) if index != 9 else rng.randf_range(30, 90)
			moments.append({"time": now, "tween": index % 3 if index < 6 else rng.randi() % 3})
		var speeds := [1.0, rng.randf_range(0.2, 0.5), rng.randf_range(2, 4)]
		cases.append({"moments": moments, "speeds": speeds, "from_callback": from_callback})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://cutscene.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "cutscene.gd must be a script that extends Node"
	var scene: Node = answer.new()
	stage.add_child(scene)
	var settled := []
	scene.connect("settled", settled.append.bind(true))
	for ending: String in ["finished", "was killed", "lost its node"]:
		var actor := Node.new()
		stage.add_child(actor)
		var tween := actor.create_tween()
		tween.tween_interval(1)
		scene.call("track", tween)
		scene.call("track", tween)
		tween.pause()
		await _wait(stage, LAG_FRAMES)
		if not scene.call("is_busy") or settled:
			return "a paused tween is not over, but the cutscene is not busy or has settled"
		tween.play()
		if ending == "finished":
			tween.custom_step(2)
		elif ending == "was killed":
			tween.kill()
		else:
			actor.free()
			await _wait(stage, LAG_FRAMES)
		if scene.call("is_busy"):
			return "is_busy() should be false once the only tween %s, but is true" % ending
		scene.call("track", tween)
		if scene.call("is_busy"):
			return "is_busy() should stay false on tracking a tween that %s, but is true" % ending
		await _wait(stage, LAG_FRAMES)
		if settled.size() != 1:
			return (
				"settled should come once after the only tween %s, but came %d times"
				% [ending, settled.size()]
			)
		settled.clear()

	for case: Dictionary in cases:
		var events := []
		var ends := []
		var tweens := _cutscene(stage, scene, case, events, ends)
		var endless := stage.create_tween().set_loops()
		endless.tween_callback(events.append.bind("endless tween")).set_delay(0.9)
		scene.call("track", endless)
		var other := stage.create_tween()
		other.tween_callback(events.append.bind("untracked tween")).set_delay(0.9)
		await _wait(stage, 6)
		if events or not scene.call("is_busy"):
			return (
				"before skip(), the tweens should play normally, but ran %s or are not busy"
				% [events]
			)
		tweens[1].pause()
		if case.from_callback:
			var trigger := stage.create_tween()
			trigger.tween_callback(Callable(scene, "skip"))
			trigger.tween_callback(events.append.bind("caller")).set_delay(0.5)
			scene.call("track", trigger)
		else:
			scene.call("skip")
		await _wait(stage, LAG_FRAMES + 1)
		var want := (["caller"] if case.from_callback else []) + [0, "nested"] + range(1, 12)
		var done := (
			"after skip()" + (" from a tracked tween's callback" if case.from_callback else "")
		)
		if events != want:
			return "%s, the callbacks should have run as %s, but ran as %s" % [done, want, events]
		if ends.size() != 3:
			return (
				"%s, three tweens should each finish once, but finished came %d times"
				% [done, ends.size()]
			)
		if endless.is_valid() or not other.is_running():
			return "%s, the endless tween should be dead and the untracked one running" % done
		other.kill()
		await _wait(stage, LAG_FRAMES)
		if scene.call("is_busy") or settled.size() != 1:
			return (
				"%s, it should settle once, but did %d times (busy: %s)"
				% [done, settled.size(), scene.call("is_busy")]
			)
		settled.clear()
	scene.call("skip")
	await _wait(stage, LAG_FRAMES)
	if settled:
		return "skip() with nothing to skip should not emit settled, but did"
	var laps := []
	var looped := stage.create_tween().set_loops(4)
	looped.tween_callback(laps.append.bind(true)).set_delay(1)
	scene.call("track", looped)
	scene.call("skip")
	await _wait(stage, LAG_FRAMES)
	if laps.size() != 4:
		return "a skipped tween of 4 loops should play them all, but played %d" % laps.size()
	return passed


static func _cutscene(
	stage: Node, scene: Node, case: Dictionary, events: Array, ends: Array
) -> Array[Tween]:
	var tweens: Array[Tween] = []
	var clocks := [0.0, 0.0, 0.0]
	for speed: float in case.speeds:
		tweens.append(stage.create_tween().set_speed_scale(speed))
		tweens[-1].finished.connect(ends.append.bind(true))
	var nest := func() -> void:
		var nested := stage.create_tween()
		nested.tween_callback(events.append.bind("nested")).set_delay(0.2)
		scene.call("track", nested)
	for index: int in case.moments.size():
		var moment: Dictionary = case.moments[index]
		var delay: float = (moment.time - clocks[moment.tween]) * case.speeds[moment.tween]
		clocks[moment.tween] = moment.time
		tweens[moment.tween].tween_callback(events.append.bind(index)).set_delay(delay)
		if index == 0:
			tweens[0].tween_callback(nest)
	for tween: Tween in tweens + [tweens[0]]:
		scene.call("track", tween)
	return tweens


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
