const LIMIT := 4
const PERIOD_FRAMES := 15
const LAG_FRAMES := 2
const WATCH_FRAMES := 200


## Each case is the frame on which one spawner, made at the start, enters the scene.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [0, rng.randi_range(1, 14), rng.randi_range(20, 50), rng.randi_range(65, 90)]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://spawner.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "spawner.gd must be a script that extends Node"
	await _wait(stage, 1)
	var spawners: Array[Node] = []
	var arrivals := []  # for each spawner, how many frames after its entry each child came
	var tallies := []  # and how many children it had on each frame
	for _case in cases:
		spawners.append(answer.new())
		arrivals.append([])
		tallies.append([])
	for frame: int in cases.max() + WATCH_FRAMES:
		for index in cases.size():
			var spawner := spawners[index]
			var age: int = frame - cases[index]
			var children := _spawned(spawner)
			if age <= 0 and children > 0:
				return "a spawner should wait until it is in the scene, but had children before"
			if age == 0:
				stage.add_child(spawner)
			if children < arrivals[index].size():
				return "the children should stay, but one was gone after %.2f s" % (age / 60.0)
			while arrivals[index].size() < children:
				arrivals[index].append(age)
			tallies[index].append(children)
			if age <= LAG_FRAMES:
				continue
			var count: Variant = spawner.get("spawned_count")
			if count is not int:
				return "spawned_count should be an int variable, but is %s" % [count]
			# The count may trail the children, or lead them, for a moment.
			var steady: bool = tallies[index][-1 - LAG_FRAMES] == children
			var leads: bool = count == children + 1 and _is_due(age, arrivals[index])
			if count != children and steady and not leads:
				var facts := [age / 60.0, index + 1, cases.size(), children, count]
				return (
					"after %.2f s spawner %d of %d has %d Node2Ds, but spawned_count is %d" % facts
				)
		await _wait(stage, 1)
	for index in cases.size():
		if not _on_schedule(arrivals[index]):
			var seconds: Array = arrivals[index].map(
				func(age: int) -> String: return "%.2f s" % (age / 60.0)
			)
			var seen := "added them after " + ", ".join(seconds) if seconds else "added none"
			var which := "spawner %d of %d" % [index + 1, cases.size()]
			return "%s should add 4 Node2D children, 0.25 s apart, but %s" % [which, seen]

	# Spawning that a Timer drives stops while that Timer is paused.
	var last: Node = answer.new()
	stage.add_child(last)
	await _wait(stage, PERIOD_FRAMES + 6)
	var before := _spawned(last)
	var timers := stage.get_tree().root.find_children("*", "Timer", true, false)
	if timers.is_empty():
		return "the spawner should use a Timer, but the scene has no Timer node while it spawns"
	for timer: Timer in timers:
		timer.set_paused(true)
	await _wait(stage, 2 * PERIOD_FRAMES)
	if _spawned(last) != before:
		return "a Timer should drive the spawning, but it went on while every Timer was paused"
	return passed


static func _spawned(spawner: Node) -> int:
	return spawner.get_children().filter(func(child: Node) -> bool: return child is Node2D).size()


static func _is_due(age: int, arrivals: Array) -> bool:
	var since: int = age - (arrivals[-1] if arrivals else 0)
	return arrivals.size() < LIMIT and absi(since - PERIOD_FRAMES) <= LAG_FRAMES


## The first child may come at once or after one period: "every 0.25 seconds" allows both.
static func _on_schedule(arrivals: Array) -> bool:
	if arrivals.size() != LIMIT:
		return false
	if arrivals[0] > LAG_FRAMES + 1 and absi(arrivals[0] - 1 - PERIOD_FRAMES) > LAG_FRAMES:
		return false
	for index in range(1, LIMIT):
		if absi(arrivals[index] - arrivals[index - 1] - PERIOD_FRAMES) > LAG_FRAMES:
			return false
	return true


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
