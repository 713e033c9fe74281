class Enemy:
	extends Node

	static func taunt() -> void:
		pass


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for _case in 4:
		var fates := ["freed", "freed", "alive", "queued", "child of queued", "alive", "freed"]
		for _more in rng.randi_range(0, 4):
			fates.insert(rng.randi_range(0, fates.size()), fates[rng.randi_range(0, 4)])
		cases.append(fates)
	return cases + [["freed"], ["alive"], []]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://pruner.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "pruner.gd must be a script that extends RefCounted"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["prune"]:
		if method not in methods:
			return "the script has no method %s" % method
	for fates: Array in cases:
		var doomed := Node.new()
		stage.add_child(doomed)
		doomed.add_child(Node.new())
		var enemies: Array[Enemy] = []
		for fate: String in fates:
			enemies.append(Enemy.new())
			(doomed.get_child(0) if fate == "child of queued" else stage).add_child(enemies[-1])
		var alive := enemies.filter(
			func(enemy: Enemy) -> bool: return fates[enemies.find(enemy)] == "alive"
		)
		var seen := _collections(stage, enemies)
		var expected := _collections(stage, alive)
		for index in fates.size():
			if fates[index] == "freed":
				enemies[index].free()
			elif fates[index] == "queued":
				enemies[index].queue_free()
		doomed.queue_free()
		var dead := fates.size() - alive.size()
		for title: String in seen:
			var what := "pruning %s, whose nodes are %s," % [title, fates]
			var collection: Variant = seen[title]
			var inner: Variant = collection
			var count := dead
			if title.contains("equal arrays"):
				count *= 2
			elif title.contains("read-only"):
				inner = collection[-1]
			for turn in 2:
				var result: Variant = answer.call("prune", collection)
				if not is_same(result, 0 if turn else count):
					return (
						"%s should return %d on call %d, but returned %s"
						% [what, 0 if turn else count, turn + 1, result]
					)
			var wanted: Variant = expected[title]
			if title.contains("read-only"):
				wanted = wanted[-1]
			elif title.contains("itself"):
				inner = collection[0]
				wanted = wanted[0]
			if _show(inner) != _show(wanted):
				return "%s should leave %s, but left %s" % [what, _show(wanted), _show(inner)]
			if (
				inner is Dictionary
				and not wanted.keys().all(func(key: Variant) -> bool: return key in inner)
			):
				return "%s should leave keys that can be looked up, but did not" % what
		await _wait(stage, 1)
	return passed


static func _collections(stage: Node, nodes: Array) -> Dictionary:
	var typed: Array[Enemy] = []
	typed.assign(nodes)
	var by_node: Dictionary[Node, int] = {}
	var by_name: Dictionary[StringName, Enemy] = {}
	var pairs := {}
	var calls: Array[Callable] = [Callable(), Enemy.taunt, absi, func() -> void: pass]
	var signals: Array[Signal] = [Signal()]
	var by_call: Dictionary[Callable, int] = {}
	for node: Enemy in nodes:
		by_node[node] = node.get_instance_id()
		by_name[node.name] = node
		pairs[node] = node
		calls.append(node.set_name.bind("x"))
		signals.append(node.renamed)
		by_call[node.get_name] = 1
	var gaps: Array[Node] = [null]
	gaps.append(stage.get_node_or_null("Nobody"))
	gaps.append_array(nodes)
	var no_key: Dictionary[Node, int] = by_node.duplicate()
	no_key[stage.get_node_or_null("Nobody")] = 1
	var locked := [typed[0] if typed else null, typed.duplicate()]
	locked.make_read_only()
	var twice := typed.duplicate()
	var loop := [twice, {"again": twice}]
	loop[1].back = loop
	loop.append(loop)
	return {
		"an Array[Enemy]": typed,
		"an untyped array": [0, "", false, null, Vector2.ZERO, stage] + nodes,
		"an Array[Node] with a null, and the result of a failed node look-up": gaps,
		"a Dictionary[Node, int]": by_node,
		"a Dictionary[Node, int] with a null key": no_key,
		"a Dictionary[StringName, Enemy]": by_name,
		"an untyped dictionary from node to node": pairs,
		"an array of bound methods": calls,
		"an array of signals": signals,
		"a Dictionary[Callable, int]": by_call,
		"a dictionary of two equal arrays": {"a": typed.duplicate(), "b": [typed.duplicate()]},
		"a read-only array with an array inside": locked,
		"an array that holds itself, and another array twice": loop,
	}


static func _show(collection: Variant) -> String:
	return ("typed " if collection.is_typed() else "") + str(collection)


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
