## What the jobs did. A job named "slow" lasts until the check lets it end.
class Diary:
	extends RefCounted
	var lock := Mutex.new()
	var lines := []
	var open := false

	func run(title: String, result: int) -> int:
		var on_main := OS.get_thread_caller_id() == OS.get_main_thread_id()
		note(title + (" (on the main thread)" if on_main else ""))
		while title == "slow" and not open and not on_main:
			OS.delay_usec(200)
		note("end")
		return result

	func note(line: String) -> void:
		lock.lock()
		lines.append(line)
		lock.unlock()

	func read() -> Array:
		lock.lock()
		var copy := lines.duplicate()
		lock.unlock()
		return copy


class Errand:
	extends RefCounted

	func forward(to: Callable) -> Variant:
		return to.call()

	func receive(result: Variant, to: Callable) -> void:
		to.call(result)


## Each story has the jobs that should run, and those that should be reported.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for row: Array in [
		["three jobs", "slow a b", "slow a b"],
		["the node queued for deletion", "slow", ""],
		["the node freed", "slow", ""],
		["a waiting job replaced", "slow new b", "slow new b"],
		["the running job replaced", "slow a b new", "a b new"],
		["a pause", "slow a b", "slow a b"],
		["a pause, and a finished job replaced", "slow a b new", "slow b new"],
		["a pause, and a finished job replaced by an earlier done", "slow a b new", "slow b new"],
		["freed objects", "slow a b d e", "slow a b e"],
		["objects that the caller does not keep", "slow a b c", "slow a b c"],
		["the node moved", "slow a b", "slow a b"],
	]:
		cases.append(
			{
				"story": row[0],
				"run": Array(row[1].split(" ")),
				"told": Array(row[2].split(" ", false)),
				"base": rng.randi_range(1, 9999)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://job_worker.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "job_worker.gd must be a script that extends Node"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["submit"]:
		if method not in methods:
			return "the script has no method %s" % method
	for case: Dictionary in cases:
		var story: String = case.story
		var node: Node = answer.new()
		stage.add_child(node)
		await _wait(stage, 1)
		var diary := Diary.new()
		var heard := []
		var job := func(title: String) -> Callable:
			return diary.run.bind(title, case.base + title.unicode_at(0))
		var hear := func(result: Variant, title: String) -> void:
			var on_main := OS.get_thread_caller_id() == OS.get_main_thread_id()
			heard.append(
				(
					title
					if on_main and is_same(result, case.base + title.unicode_at(0))
					else "%s (result %s, main thread %s)" % [title, result, on_main]
				)
			)
		var submit := func(key: int, title: String) -> void:
			node.call("submit", Vector2i(key, case.base), job.call(title), hear.bind(title))
		var first := func(result: Variant) -> void:
			hear.call(result, "slow")
			if story.ends_with("earlier done"):
				submit.call(1, "new")
		node.call("submit", Vector2i(0, case.base), job.call("slow"), first)
		await _until(stage, func() -> bool: return not diary.read().is_empty())
		submit.call(1, "a")
		submit.call(2, "b")
		var errands := []
		match story:
			"a waiting job replaced":
				submit.call(1, "old")
				submit.call(1, "new")
			"the running job replaced":
				submit.call(0, "new")
			"freed objects":
				var doomed := Node.new()
				node.call("submit", "c", doomed.get_class, hear.bind("c"))
				node.call("submit", "d", job.call("d"), doomed.set_process_priority)
				submit.call(3, "e")
				doomed.free()
			"objects that the caller does not keep":
				errands = _submit_errands(node, job.call("c"), hear.bind("c"))
			"the node moved":
				var parent := Node.new()
				stage.add_child(parent)
				node.reparent(parent)
			"the node queued for deletion":
				node.queue_free()
			"the node freed":
				node.free()
		var paused := story.begins_with("a pause")
		stage.get_tree().paused = paused
		await _wait(stage, 3)
		diary.open = true
		if paused:
			await _until(stage, func() -> bool: return diary.read().size() >= 6)
			await _wait(stage, 3)
			if heard or diary.read().size() < 6:
				return (
					"a pause should run three jobs and report none, but ran %s and reported %s"
					% [diary.read(), heard]
				)
			if story.ends_with("job replaced"):
				submit.call(1, "new")
			stage.get_tree().paused = false
		var expected := []
		for title: String in case.run:
			expected += [title, "end"]
		var ended := func() -> bool:
			if diary.read().size() < expected.size() or heard.size() < case.told.size():
				return false
			return not errands.any(is_instance_id_valid)
		await _until(stage, ended)
		for _frame in 3:
			OS.delay_msec(2)
			await _wait(stage, 1)
		if diary.read() != expected:
			return "with %s, the jobs should go %s, but went %s" % [story, expected, diary.read()]
		if heard != case.told:
			return (
				"with %s, done should be called for %s, but was for %s" % [story, case.told, heard]
			)
		if errands.any(is_instance_id_valid):
			return "with %s, they should be freed after use, but are still alive" % story
		if is_instance_valid(node):
			node.queue_free()
	return passed


static func _submit_errands(node: Node, job: Callable, done: Callable) -> Array:
	var runner := Errand.new()
	var receiver := Errand.new()
	node.call("submit", "c", runner.forward.bind(job), receiver.receive.bind(done))
	return [runner.get_instance_id(), receiver.get_instance_id()]


## Gives other threads ever more turns each frame. A turn ends when a new thread has been run, so
## a busy machine stretches the wait and uses no more frames.
static func _until(stage: Node2D, condition: Callable) -> void:
	for frame in 27:
		if condition.call():
			return
		for _turn in ceili(pow(1.3, frame) / 8):
			var thread := Thread.new()
			thread.start(OS.delay_msec.bind(1))
			thread.wait_to_finish()
		await stage.get_tree().process_frame


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
