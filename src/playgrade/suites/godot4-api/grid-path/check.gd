const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT, Vector2i.UP]
## F is from, T is to, # is a wall. Without a T, the path ends where it begins.
const MAPS := [
	["F.#.T", "..#..", "....."],
	["F...T", ".....", "....."],
	["T....", "####.", "F...."],
	["F"],
	["..", ".F"],
	["TF"],
	["T", ".", ".", ".", "F"],
	[".......", ".#####.", "...F.#T", ".#####.", ".#....."],
	[".........", ".#######.", ".F.#...#T", "##.#.#.#.", "##.#.#.#.", "##...#..."],
]


## Each case is a grid, two cells that a path joins, and the number of cells in a shortest one.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := MAPS.map(_read_map)
	for _case in 30:
		var size := Vector2i(rng.randi_range(6, 18), rng.randi_range(6, 18))
		var from := Vector2i(rng.randi_range(0, size.x - 1), rng.randi_range(0, size.y - 1))
		var walls := {}
		for _wall in roundi(size.x * size.y * 0.35):
			walls[Vector2i(rng.randi_range(0, size.x - 1), rng.randi_range(0, size.y - 1))] = true
		walls.erase(from)
		cases.append({"size": size, "walls": walls, "from": from})
	# The flood is written out here, as an answer could call a helper and have it do the work.
	for case: Dictionary in cases:
		var grid := Rect2i(Vector2i.ZERO, case.size)
		var lengths := {case.from: 1}
		var reached: Array[Vector2i] = [case.from]
		var index := 0
		while index < reached.size():
			for step in STEPS:
				var next := reached[index] + step
				if grid.has_point(next) and next not in case.walls and next not in lengths:
					lengths[next] = lengths[reached[index]] + 1
					reached.append(next)
			index += 1
		if "to" not in case:
			case.to = reached[rng.randi_range(reached.size() >> 1, reached.size() - 1)]
		case.length = lengths[case.to]
	return cases


static func check(_stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://path_finder.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "path_finder.gd must be a script that extends RefCounted"
	# One finder serves every grid, so anything that it keeps from the last one shows.
	var finder: RefCounted = answer.new()
	if not finder.has_method("find_path"):
		return "the script has no method find_path(size, walls, from, to)"
	for number in cases.size():
		var case: Dictionary = cases[number]
		var walls: Array[Vector2i] = []
		walls.assign(case.walls.keys())
		var path: Variant = finder.call("find_path", case.size, walls, case.from, case.to)
		var problem := _judge_path(path, case)
		if problem:
			var done := "call %d, from %s to %s" % [number + 1, case.from, case.to]
			return (
				"%s: %s. The grid's rows, with # for a wall: %s" % [done, problem, _draw_map(case)]
			)
	return passed


static func _judge_path(path: Variant, case: Dictionary) -> String:
	if path is not Array or not path.all(func(cell: Variant) -> bool: return cell is Vector2i):
		return "expected an Array[Vector2i], but got %s" % var_to_str(path).left(80)
	if path.is_empty():
		return "there is a path, but the result is empty"
	if path[0] != case.from or path[-1] != case.to:
		return "the path should include both ends, but runs from %s to %s" % [path[0], path[-1]]
	for index in range(1, path.size()):
		var cell: Vector2i = path[index]
		if cell - path[index - 1] not in STEPS:
			return (
				"the path goes from %s to %s, which is no four-way step" % [path[index - 1], cell]
			)
		if not Rect2i(Vector2i.ZERO, case.size).has_point(cell):
			return "the path leaves the grid at %s" % cell
		if cell in case.walls:
			return "the path crosses the wall at %s" % cell
	if path.size() != case.length:
		return "a shortest path has %d cells, but this one has %d" % [case.length, path.size()]
	return ""


static func _read_map(rows: Array) -> Dictionary:
	var case := {"size": Vector2i(rows[0].length(), rows.size()), "walls": {}}
	for y in rows.size():
		for x: int in rows[y].length():
			match rows[y][x]:
				"#":
					case.walls[Vector2i(x, y)] = true
				"F":
					case.from = Vector2i(x, y)
				"T":
					case.to = Vector2i(x, y)
	return case.merged({"to": case.from})


static func _draw_map(case: Dictionary) -> String:
	var rows := []
	for y: int in case.size.y:
		var row := ""
		for x: int in case.size.x:
			row += "#" if Vector2i(x, y) in case.walls else "."
		rows.append(row)
	return " ".join(rows)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
