const LOOP_FRAMES := 60
const LAG_FRAMES := 3


## Each case is one node: the frame on which it enters the scene, and how long it is watched.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [
		{"enters": 0, "frames": 4 * LOOP_FRAMES},
		{"enters": rng.randi_range(8, 25), "frames": rng.randi_range(125, 200)},
		{"enters": rng.randi_range(35, 52), "frames": rng.randi_range(125, 200)},
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://blinker.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node2D"):
		return "blinker.gd must be a script that extends Node2D"
	await _wait(stage, 1)
	var nodes: Array[Node2D] = []
	for _case in cases:
		nodes.append(answer.new())
	var ends := cases.map(func(case: Dictionary) -> int: return case.enters + case.frames)
	for frame: int in ends.max():
		for index in cases.size():
			var node := nodes[index]
			var age: int = frame - cases[index].enters
			if age == 0:
				stage.add_child(node)
			if age < LAG_FRAMES or frame >= ends[index]:
				continue
			var problem := _wrong_player(node)
			# Near a switch, either state will do.
			var shown := _is_shown(age - LAG_FRAMES)
			if not problem and shown == _is_shown(age + LAG_FRAMES) and node.is_visible() != shown:
				var states := ["visible", "hidden"] if shown else ["hidden", "visible"]
				problem = "it should be %s, but is %s" % states
			if problem:
				var facts := [age / 60.0, index + 1, cases.size(), problem]
				return "%.2f s after node %d of %d entered the scene, %s" % facts
		await _wait(stage, 1)

	# Blinking that the animation drives stands still when the animation does.
	var last := nodes[0]
	var player := _player(last)
	if player == null:
		return "the node should keep its AnimationPlayer child, but it is gone"
	player.set_speed_scale(0.0)
	await _wait(stage, LAG_FRAMES)
	var frozen := last.is_visible()
	for _frame in LOOP_FRAMES:
		await _wait(stage, 1)
		if last.is_visible() != frozen:
			return "the animation should drive the blinking, but it went on with the player frozen"
	return passed


static func _is_shown(age: int) -> bool:
	return 2 * (age % LOOP_FRAMES) < LOOP_FRAMES


static func _player(node: Node2D) -> AnimationPlayer:
	for child in node.get_children(true):
		if child is AnimationPlayer:
			return child
	return null


static func _wrong_player(node: Node2D) -> String:
	var player := _player(node)
	if player == null:
		return "it should have an AnimationPlayer child, but has none"
	# In a named library, the player calls it "library/blink".
	var playing := String(player.get_current_animation())
	if not player.is_playing() or playing.get_file() != "blink":
		var seen := '"%s"' % playing if playing else "nothing"
		return 'its player should be playing "blink", but is playing %s' % seen
	var animation := player.get_animation(playing)
	if not is_equal_approx(animation.get_length(), 1.0):
		return "the animation should last 1 s, but lasts %.2f s" % animation.get_length()
	if animation.get_loop_mode() == Animation.LOOP_NONE:
		return "the animation should loop, but is not set to"
	return ""


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
