## Each case is one node's turns; a turn is the damage that it takes within one frame.

static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [[[30], [0], [69], [1], [0], [10]], [[100], [100]], [[250, 5]], [[0], [10, 10]]]
	for _case in 4:
		var turns := []
		var dealt := 0
		while dealt < 150:
			var hits := []
			for _hit in rng.randi_range(1, 2):
				hits.append(rng.randi_range(1, 45))
				dealt += hits[-1]
			turns.append(hits)
		cases.append(turns)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://health.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "health.gd must be a script that extends Node"
	for index in cases.size():
		var turns: Array = cases[index]
		var node: Node = answer.new()
		stage.add_child(node)
		if not node.has_method("take_damage"):
			return "the script has no method take_damage(amount)"
		for signal_name: String in ["health_changed", "died"]:
			if not node.has_signal(signal_name):
				return "the script has no signal %s" % signal_name
		await _wait(stage, 2)
		# The request names no variable, so the signals are all that there is to see.
		var changes := []
		var deaths := []
		var on_change := func(old: Variant = null, new: Variant = null) -> void:
			changes.append([old, new])
		node.connect("health_changed", on_change)
		node.connect("died", func() -> void: deaths.append(true))
		var health := 100
		var taken := []
		for hits: Array in turns:
			if not is_instance_valid(node):
				if health > 0:
					return "after damage of %s, the node is gone, with health left" % [taken]
				break
			var expected := []
			changes.clear()
			for amount: int in hits:
				node.call("take_damage", amount)
				var left := maxi(health - amount, 0)
				if left != health:
					expected.append([health, left])
				health = left
			await _wait(stage, 2)
			var done := "node %d of %d, on damage of %s" % [index + 1, cases.size(), hits]
			done += ", after earlier damage of %s" % [taken] if taken else ", its first"
			taken.append_array(hits)
			if changes != expected:
				var facts := [done, _list(expected), _list(changes)]
				return "%s: expected %s, but got %s" % facts
			if deaths.size() != int(health == 0):
				var facts := [done, health, int(health == 0), deaths.size()]
				return "%s: at health %d, emissions of died should total %d, but total %d" % facts
	return passed


static func _list(changes: Array) -> String:
	var calls := changes.map(func(pair: Array) -> String: return "health_changed(%s, %s)" % pair)
	return " then ".join(calls) if calls else "no health_changed"


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
