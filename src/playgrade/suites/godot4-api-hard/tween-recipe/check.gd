const PROPERTIES := ["position:x", "position:y", "rotation", "modulate:a"]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var lists := [
		[
			{"property": "position:x", "to": rng.randi_range(50, 90), "time": 0.3},
			{"property": "position:x", "by": 20, "time": 0.2, "delay": 0.5, "with_previous": true},
			{"property": "rotation", "to": 3, "time": 0.2, "with_previous": true},
			{"property": "rotation", "to": rng.randf_range(-3, -2), "time": 0.4},
			{"property": "position", "by": Vector2(9, rng.randi_range(5, 40)), "time": 0},
			{"property": "rotation", "by": rng.randf_range(7, 9), "time": 0.4},
			{"property": "position", "to": Vector2(-30, 12), "time": 0.2, "delay": 0.2},
		]
	]
	for _list in 4:
		var steps := []
		for index in 8:
			var step := {"property": PROPERTIES[index % 4], "time": rng.randi_range(0, 5) / 10.0}
			step[["to", "by"][rng.randi() % 2]] = rng.randf_range(-3, 3)
			if rng.randf() < 0.6:
				step.delay = rng.randi_range(1, 4) / 10.0
			if index % 4 > 0:
				step.with_previous = rng.randf() < 0.5
			steps.append(step)
		lists.append(steps)
	return lists.map(
		func(steps: Array) -> Dictionary: return {"steps": steps, "loops": rng.randi_range(2, 3)}
	)


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://recipe.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "recipe.gd must be a script that extends RefCounted"
	var player: Object = answer.new()
	for case: Dictionary in cases:
		var problem := _play(stage, player, case.steps, case.loops, 0.1)
		if not problem:
			problem = _play(stage, player, case.steps, 1, 0.7)
		if problem:
			return "%s. The steps: %s" % [problem, case.steps]
	var target := Node2D.new()
	stage.add_child(target)
	var tween: Tween = player.play(target, [{"property": "position:x", "by": 300, "time": 5}], 1)
	await _wait(stage, 30)
	if absf(target.position.x - 30) > 3:
		return "left to run for 0.5 s of 5, x should be 30 of 300, but is %s" % target.position.x
	target.free()
	await _wait(stage, 3)
	if tween.is_valid():
		return "the tween should end when its target is freed, but it goes on"
	return passed


## Two targets play one list, each beside a twin that is moved as the request says.
static func _play(stage: Node, player: Object, steps: Array, loops: int, stride: float) -> String:
	var given := steps.duplicate(true)
	var runs := []
	for index in 2:
		var run := {"target": Node2D.new(), "twin": Node2D.new(), "plan": _plan(steps, loops)}
		for node: Node2D in [run.target, run.twin]:
			node.position = Vector2(17, -40) * index
			node.rotation = 0.4 + index
			stage.add_child(node)
		run.tween = player.play(run.target, given, loops)
		if run.tween is not Tween:
			return "play() should return a Tween, but returned %s" % [run.tween]
		run.ends = []
		run.tween.finished.connect(run.ends.append.bind(true))
		run.tween.pause()
		runs.append(run)
	var length: float = runs[0].plan.map(func(c: Dictionary) -> float: return c.end).max()
	var now := 0.0
	while now < length:
		# Half a tenth first, so that no sample falls on the start or end of a change.
		var delta := stride if now > 0 else 0.05
		now += delta
		for run: Dictionary in runs:
			run.tween.custom_step(delta)
			var moving := _advance(run.twin, run.plan, now)
			for property: String in PROPERTIES:
				var want: float = run.twin.get_indexed(property)
				var got: float = run.target.get_indexed(property)
				var error := angle_difference(want, got) if property == "rotation" else want - got
				if not absf(error) < 0.01:
					return (
						"after %.2f s, %s should be %.3f, but is %.3f" % [now, property, want, got]
					)
			if run.ends.size() != int(now > length):
				return (
					"after %.2f s of %.2f, the tween had finished %d times"
					% [now, length, run.ends.size()]
				)
			if "position" not in moving and "position:y" not in moving:
				run.twin.position.y += 1.5
				run.target.position.y += 1.5
	return "" if given == steps else "the list should not be modified, but became %s" % [given]


static func _plan(steps: Array, loops: int) -> Array:
	var plan := []
	var start := 0.0
	var end := 0.0
	for _loop in loops:
		for step: Dictionary in steps:
			if not step.get("with_previous", false):
				start = end
			var begin: float = start + step.get("delay", 0.0)
			end = maxf(end, begin + step.time)
			plan.append({"step": step, "begin": begin, "end": begin + step.time})
	return plan


## Returns the properties that are part way through a change.
static func _advance(twin: Node2D, plan: Array, now: float) -> Array:
	var moving := []
	for change: Dictionary in plan:
		var step: Dictionary = change.step
		if now < change.begin or change.has("done"):
			continue
		if not change.has("from"):
			change.from = twin.get_indexed(step.property)
			change.by = step.by if step.has("by") else step.to - change.from
			if step.property == "rotation" and step.has("to"):
				change.by = angle_difference(change.from, step.to)
		var part := 1.0
		if now < change.end:
			part = (now - change.begin) / step.time
			moving.append(step.property)
		else:
			change.done = true
		twin.set_indexed(step.property, change.from + change.by * part)
	return moving


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
