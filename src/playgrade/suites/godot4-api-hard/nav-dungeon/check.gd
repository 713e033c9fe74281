const SIDES: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]
const SPAN := 6
const JOBS := 1024


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for size: float in [
		2.0, 1.0, rng.randf_range(0.5, 4), 0.1, rng.randf_range(0.12, 0.24), 1.0, 4.0
	]:
		var cells: Array[Vector2i] = [
			Vector2i(0, 0),
			Vector2i(1, 0),
			Vector2i(1, 0),
			Vector2i(2, 0),
			Vector2i(3, 1),
			Vector2i(4, 0)
		]
		for index in range(2 * SPAN, SPAN * SPAN):
			if rng.randf() < 0.6:
				cells.append(Vector2i(index % SPAN, floori(float(index) / SPAN)))
		if cases.size() == 5:
			cells.clear()
		var pose := Transform3D(Basis(Vector3.UP, rng.randf() * TAU), _draw_point(rng, 10))
		cases.append({"size": size, "cells": cells, "pose": pose if cases else Transform3D()})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://nav_dungeon.gd")
	if not _extends(answer, "Node3D"):
		return "nav_dungeon.gd must be a script that extends Node3D"
	await _ticks(stage, 1)
	var map := stage.get_viewport().find_world_3d().get_navigation_map()
	# The empty map is first built without a thread, so that no build is under way later.
	NavigationServer3D.map_set_use_async_iterations(map, false)
	await _ticks(stage, 3)
	NavigationServer3D.map_set_use_async_iterations(map, true)
	await _ticks(stage, 1)
	var gate := Semaphore.new()
	# Also opened if an error ends the check early, as the engine could not quit otherwise.
	stage.tree_exiting.connect(func() -> void: gate.post(JOBS))
	var jobs := WorkerThreadPool.add_group_task(_block.bind(gate), JOBS, -1, true)
	var other: Node3D = answer.new()
	var far: Dictionary = cases[0].merged({"pose": _at(Vector3(100, 0, 0))}, true)
	stage.add_child(other)
	other.set_transform(far.pose)
	other.call("rebuild", far.cells.duplicate(), far.size)
	var node: Node3D = answer.new()
	stage.add_child(node)
	var last := {}
	for number in cases.size():
		var case: Dictionary = cases[number]
		node.set_transform(case.pose)
		node.call("rebuild", case.cells.duplicate(), case.size)
		for look in 1 + number % 2:
			await _ticks(stage, 3 * look)
			var problem := _judge(map, case)
			if not problem and last:
				problem = _leftover(map, last, case)
			if not problem:
				problem = _judge(map, far)
			if problem:
				_release(gate, jobs)
				return (
					"%d ticks after rebuild %d, with tiles of %.2f m, %s"
					% [3 * look, number + 1, case.size, problem]
				)
		last = case
	node.free()
	await _ticks(stage, 4)
	var left := _leftover(map, last, {"cells": []})
	_release(gate, jobs)
	return "after the node was freed, " + left if left else passed


## With every worker held, no answer can win or lose a race against a background build.
static func _block(_job: int, gate: Semaphore) -> void:
	if OS.get_thread_caller_id() != OS.get_main_thread_id():
		gate.wait()


static func _release(gate: Semaphore, jobs: int) -> void:
	gate.post(JOBS)
	WorkerThreadPool.wait_for_group_task_completion(jobs)


static func _point(case: Dictionary, cell: Vector2i, within := Vector2(0.5, 0.5)) -> Vector3:
	return case.pose * (Vector3(cell.x + within.x, 0, cell.y + within.y) * case.size)


static func _leftover(map: RID, old: Dictionary, case: Dictionary) -> String:
	for cell: Vector2i in old.cells:
		var point := _point(old, cell)
		var covered: bool = case.cells and absf(point.y - case.pose.origin.y) < 0.03
		if (
			not covered
			and NavigationServer3D.map_get_closest_point(map, point).distance_to(point) < 0.01
		):
			return "the old floor should be gone, but %.2v is still walkable" % point
	return ""


static func _judge(map: RID, case: Dictionary) -> String:
	for index in SPAN * SPAN:
		var cell := Vector2i(index % SPAN, floori(float(index) / SPAN))
		var is_floor: bool = cell in case.cells
		for within: Vector2 in [Vector2.ZERO, Vector2.ONE, Vector2(0.5, 0.5)].slice(
			0 if is_floor else 2
		):
			var point := _point(case, cell, within)
			var gap := NavigationServer3D.map_get_closest_point(map, point).distance_to(point)
			if (gap <= 0.02) != is_floor:
				return (
					"tile %s should be %s, but the map is %.2f m from it"
					% [cell, "walkable" if is_floor else "empty", gap]
				)
	for from: Vector2i in case.cells.slice(0, 40):
		var joined := _joined(case.cells, from)
		for to: Vector2i in case.cells:
			var path := NavigationServer3D.map_get_path(
				map, _point(case, from), _point(case, to), true
			)
			var arrives := not path.is_empty() and path[-1].distance_to(_point(case, to)) <= 0.02
			if arrives != (to in joined):
				return (
					"there should be %s path from tile %s to %s, but there is %s"
					% ["no" if arrives else "a", from, to, "one" if arrives else "none"]
				)
	return ""


static func _joined(cells: Array, from: Vector2i) -> Array[Vector2i]:
	var found: Array[Vector2i] = [from]
	for cell in found:
		for side in SIDES:
			if cell + side in cells and cell + side not in found:
				found.append(cell + side)
	return found


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame


static func _draw_point(rng: RandomNumberGenerator, reach: float) -> Vector3:
	return Vector3(rng.randf_range(-1, 1), rng.randf_range(-1, 1), rng.randf_range(-1, 1)) * reach


static func _at(place: Vector3) -> Transform3D:
	return Transform3D(Basis(), place)

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
