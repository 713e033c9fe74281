## Each case is one inventory's calls, as [method, item, count].

static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [
		[
			["remove_item", "potion", 1],
			["add_item", "potion", 3],
			["add_item", "potion", 2],
			["remove_item", "potion", 6],
			["remove_item", "potion", 2],
			["remove_item", "potion", 3],
			["remove_item", "potion", 1],
			["add_item", "potion", 1],
		],
		[["add_item", "gold coin", 5000], ["add_item", "key", 1], ["remove_item", "key", 2]],
	]
	for _case in 3:
		var items := ["potion", "key", "gem %d" % rng.randi_range(1, 999)]
		var calls := [["add_item", items[2], rng.randi_range(1, 20)]]
		for _call in 20:
			var method := "add_item" if rng.randf() < 0.45 else "remove_item"
			calls.append([method, items[rng.randi_range(0, 2)], rng.randi_range(1, 20)])
		cases.append(calls)
	return cases


static func check(_stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://inventory.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "inventory.gd must be a script that extends RefCounted"
	var inventories: Array[RefCounted] = []
	for _case in cases:
		inventories.append(answer.new())
	for method: String in ["add_item", "remove_item", "get_count"]:
		if not inventories[0].has_method(method):
			return "the script has no method %s" % method
	for index in cases.size():
		var inventory := inventories[index]
		# Every item is counted after every call, so one that changes by mistake is seen at once.
		var stock := {"never added": 0}
		for step: Array in cases[index]:
			stock[step[1]] = 0
		var problem := _miscount(inventory, stock)
		if problem:
			return "in a new inventory (number %d of several), %s" % [index + 1, problem]
		for step: Array in cases[index]:
			var item: String = step[1]
			var count: int = step[2]
			var done := '%s("%s", %d) with %d in stock' % [step[0], item, count, stock[item]]
			var result: Variant = inventory.call(step[0], item, count)
			if step[0] == "add_item":
				stock[item] += count
			else:
				var enough: bool = stock[item] >= count
				if not is_same(result, enough):
					return (
						"%s should return %s, but returned %s" % [done, enough, var_to_str(result)]
					)
				if enough:
					stock[item] -= count
			problem = _miscount(inventory, stock)
			if problem:
				return "after %s, %s" % [done, problem]
	return passed


static func _miscount(inventory: RefCounted, stock: Dictionary) -> String:
	for item: String in stock:
		var count: Variant = inventory.call("get_count", item)
		if not is_same(count, stock[item]):
			var facts := [item, stock[item], var_to_str(count)]
			return 'get_count("%s") should return %d, but returned %s' % facts
	return ""


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
