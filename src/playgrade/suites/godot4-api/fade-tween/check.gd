const LAG_FRAMES := 3
const TAIL_FRAMES := 20


## Each case is one node's two fades, each with the frame on which it is asked for.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for first: float in [1.0, 0.1, 2.5, rng.randf_range(0.3, 0.8), rng.randf_range(1.2, 2.0)]:
		var fades := []
		for duration: float in [first, rng.randf_range(0.3, 1.5)]:
			fades.append({"duration": snappedf(duration, 0.01), "frame": rng.randi_range(3, 20)})
		cases.append(fades)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://fader.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node2D"):
		return "fader.gd must be a script that extends Node2D"
	var faders: Array[Node2D] = []
	var emitted := []
	for _case in cases.size() + 1:
		var fader: Node2D = answer.new()
		stage.add_child(fader)
		if not fader.has_method("fade_out") or not fader.has_signal("faded"):
			return "the script needs a method fade_out(duration) and a signal faded"
		var index := faders.size()
		fader.connect("faded", func() -> void: emitted.append(index))
		faders.append(fader)

	for turn in 2:
		var fades := cases.map(func(case: Array) -> Dictionary: return case[turn])
		var ends := fades.map(
			func(fade: Dictionary) -> float: return fade.frame + fade.duration * 60
		)
		var alphas := fades.map(func(_fade: Dictionary) -> Array: return [])
		var signals := fades.map(func(_fade: Dictionary) -> Array: return [])
		for frame in ceili(ends.max()) + TAIL_FRAMES:
			for index in fades.size():
				if not is_instance_valid(faders[index]):
					return "the node should only fade, but it was freed"
				alphas[index].append(faders[index].get_modulate().a)
				if frame == fades[index].frame:
					faders[index].call("fade_out", fades[index].duration)
				for _emission in emitted.count(index):
					signals[index].append(frame)
			emitted.clear()
			await _wait(stage, 1)
		for index in fades.size():
			var problem := _judge_fade(fades[index], alphas[index], signals[index])
			if problem:
				var facts := [["first", "second"][turn], fades[index].duration, problem]
				return "with several nodes fading, on one's %s fade_out(%s): %s" % facts
			# Whether a fade first restores the alpha is open, so the next one starts from 1 too.
			faders[index].set_modulate(Color(faders[index].get_modulate(), 1.0))

	# A fade that a tween drives stops with that tween.
	var last := faders[-1]
	last.call("fade_out", 1.0)
	await _wait(stage, 20)
	var tweens := stage.get_tree().get_processed_tweens()
	if tweens.is_empty():
		return "the fade should use a tween, but none is running during fade_out(1.0)"
	for tween in tweens:
		tween.kill()
	await _wait(stage, LAG_FRAMES)
	var stopped_at := last.get_modulate().a
	await _wait(stage, 20)
	if last.get_modulate().a != stopped_at:
		return "a tween should drive the fade, but it went on after every tween was stopped"
	return passed


## Takes the alpha on each frame, and the frames on which faded was emitted.
static func _judge_fade(fade: Dictionary, alphas: Array, signals: Array) -> String:
	var frames: float = fade.duration * 60
	var last_change := 0
	var part_way := 0
	for frame in alphas.size():
		var alpha: float = alphas[frame]
		var since: int = frame - fade.frame
		if since <= 0 and not is_equal_approx(alpha, 1.0):
			return "before the call, the alpha should be 1, but is %.3f" % alpha
		if since >= frames + LAG_FRAMES and not absf(alpha) < 0.001:
			return "after %.2f s the alpha should be 0, but is %.3f" % [since / 60.0, alpha]
		if since > 0 and alpha != alphas[frame - 1]:
			last_change = since
			part_way += int(alpha > 0.0 and alpha < 1.0)
	# Any easing will do, and the steepest ones flatten out a little before the end.
	if last_change < 0.9 * frames - LAG_FRAMES:
		return "the fade should take that long, but was over in %.2f s" % (last_change / 60.0)
	if part_way < frames / 4 - LAG_FRAMES:
		return "the alpha should fall gradually, but took only %d steps between 1 and 0" % part_way
	if signals.size() != 1:
		return "faded should be emitted once, but was emitted %d times" % signals.size()
	if absf(signals[0] - fade.frame - frames) > LAG_FRAMES:
		var seconds: float = (signals[0] - fade.frame) / 60.0
		return "faded should be emitted at the end, but came after %.2f s" % seconds
	return ""


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
