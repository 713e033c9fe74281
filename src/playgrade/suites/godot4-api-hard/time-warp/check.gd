const SLACK := 0.04 + 1.0 / 60
const FRAMES := 125


## A move is a frame, a verb and its arguments.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for mode: int in [
		Node.PROCESS_MODE_INHERIT, Node.PROCESS_MODE_ALWAYS, Node.PROCESS_MODE_DISABLED
	]:
		var slow := rng.randf_range(0.2, 0.5)
		var pause := rng.randi_range(30, 36)
		var moves := [
			[0, "warp", slow, 0.5, 0.7],
			[4, "warp", 0.0, rng.randf_range(0.1, 0.2), 0.0],
			[20, "warp", 0.0, 0.1, 0.4],
			[22, "set_speed", rng.randf_range(1.3, 2.0)],
			[pause, "pause"],
			[pause + 5, "warp", 0.1, 0.2, 0.0],
			[pause + 20, "resume"],
			[62, "mode"],
			[75, "warp", 0.05, 5.0, 0.0],
			[80, "cancel", 4],
			[82, "cancel", 1],
			[100, "warp", 0.0, 0.1, 0.1],
			[118, "warp", 0.0, 9.0, 0.0]
		]
		cases.append({"mode": mode, "ticks": [60, 10, 144][cases.size()], "moves": moves})
	# Many short stops under one long effect: the scale that a frame began with is not the one now.
	var flicker := [[0, "warp", 0.8, 1.7, 0.0]]
	for frame in range(3, 90, 6):
		flicker.append_array(
			[
				[frame, "warp", rng.randf_range(0.01, 0.1), 9.0, 0.0],
				[frame + 2, "cancel", (flicker.size() + 1) >> 1]
			]
		)
	cases.append({"mode": Node.PROCESS_MODE_INHERIT, "ticks": 60, "moves": flicker})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://time_warp.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "time_warp.gd must be a script that extends Node"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["warp", "cancel", "set_speed"]:
		if method not in methods:
			return "the script has no method %s" % method
	var tree := stage.get_tree()
	for case: Dictionary in cases:
		Engine.physics_ticks_per_second = case.ticks
		var parent := Node.new()
		parent.process_mode = case.mode
		stage.add_child(parent)
		var node: Node = answer.new()
		parent.add_child(node)
		await _wait(stage, 3)
		var ended := []
		node.connect(
			"ended",
			func(id: int) -> void:
				ended.append(id)
				node.call("cancel", id)
				node.call("cancel", node.call("warp", 0.0, 1.0, 0.0))
		)
		var effects := []
		var speed := 1.0
		var now := 0.0
		var latest := []
		for frame in FRAMES:
			for move: Array in case.moves:
				if move[0] != frame:
					continue
				latest = move
				match move[1]:
					"warp":
						var id: Variant = node.call("warp", move[2], move[3], move[4])
						if effects.any(func(effect: Dictionary) -> bool: return effect.id == id):
							return "warp should return a new id, but returned %s again" % id
						effects.append(
							{
								"id": id,
								"scale": move[2],
								"rises": now + move[3],
								"ends": now + move[3] + move[4],
								"cancelled": false
							}
						)
					"cancel":
						node.call("cancel", effects[move[2]].id)
						effects[move[2]].cancelled = effects[move[2]].id not in ended
					"set_speed":
						speed = move[2]
						node.call("set_speed", speed)
					"mode":
						parent.process_mode = Node.PROCESS_MODE_WHEN_PAUSED
					_:
						tree.paused = move[1] == "pause"
			var when := (
				"on frame %d (%d physics ticks a second; latest move %s), "
				% [frame, case.ticks, latest]
			)
			var low := 1.0 if tree.paused else speed * _lowest(effects, now - SLACK)
			var high := 1.0 if tree.paused else speed * _lowest(effects, now + SLACK)
			if not (Engine.time_scale >= low - 0.001 and Engine.time_scale <= high + 0.001):
				return (
					when
					+ (
						"the time scale should be from %.3f to %.3f, but is %.3f"
						% [low, high, Engine.time_scale]
					)
				)
			for effect: Dictionary in effects:
				var count := ended.count(effect.id)
				var least := int(not effect.cancelled and now > effect.ends + SLACK)
				var most := int(not effect.cancelled and now >= effect.ends - SLACK)
				if count < least or count > most:
					return (
						when
						+ (
							"at %.2f s, an effect due to end at %.2f s should have signalled %d times, but has %d times"
							% [now, effect.ends, most, count]
						)
					)
			await _wait(stage, 1)
			now += 0.0 if tree.paused else 1.0 / 60
		parent.remove_child(node)
		await _wait(stage, 2)
		if Engine.time_scale != 1.0:
			return (
				"once the node has left the tree the time scale should be 1, but is %s"
				% Engine.time_scale
			)
		node.free()
	return passed


static func _lowest(effects: Array, at: float) -> float:
	var lowest := 1.0
	for effect: Dictionary in effects:
		if not effect.cancelled and at < effect.ends:
			var risen := 0.0 if at <= effect.rises else inverse_lerp(effect.rises, effect.ends, at)
			lowest = minf(lowest, lerpf(effect.scale, 1.0, risen))
	return lowest


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
