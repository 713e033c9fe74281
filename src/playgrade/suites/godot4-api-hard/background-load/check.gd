## A file format whose loads last until the check lets them end.
class SlowFormat:
	extends ResourceFormatLoader
	var lock := Mutex.new()
	var started := []
	var made := []
	var open := true

	func _get_recognized_extensions() -> PackedStringArray:
		return ["slow"]

	func _handles_type(_type: StringName) -> bool:
		return true

	func _get_resource_type(path: String) -> String:
		return "Resource" if path.ends_with(".slow") else ""

	func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
		var on_main := OS.get_thread_caller_id() == OS.get_main_thread_id()
		lock.lock()
		started.append(on_main)
		lock.unlock()
		while not open and not on_main:
			OS.delay_usec(200)
		var text := FileAccess.get_file_as_string(path)
		if text in ["", "broken"]:
			return ERR_FILE_CORRUPT
		var resource := Resource.new()
		resource.resource_name = text
		lock.lock()
		made.append(resource.get_instance_id())
		lock.unlock()
		return resource

	func read(list: Array) -> Array:
		lock.lock()
		var copy := list.duplicate()
		lock.unlock()
		return copy


class Listener:
	extends Node
	var heard: Array

	func hear(_resource: Resource) -> void:
		heard.append("a freed object")


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for story: String in [
		"three requests",
		"one withdrawn",
		"all withdrawn",
		"withdrawn, then asked again",
		"two nodes",
		"one of two nodes freed",
		"the node freed",
		"a pause",
		"the listener freed",
		"one callback withdraws the next",
		"already in memory",
		"a missing file",
		"broken, then repaired and asked for in the callback",
		"broken, asked for twice, then repaired"
	]:
		cases.append(
			{"story": story, "text": "map %d" % rng.randi(), "path": "user://%d.slow" % rng.randi()}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://asset_loader.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "asset_loader.gd must be a script that extends Node"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["request", "cancel"]:
		if method not in methods:
			return "the script has no method %s" % method
	var format := SlowFormat.new()
	ResourceLoader.add_resource_format_loader(format)
	var problem := ""
	for case: Dictionary in cases:
		var story: String = case.story
		var path: String = case.path
		var nodes: Array[Node] = [answer.new(), answer.new()]
		nodes.map(stage.add_child)
		await _wait(stage, 1)
		var heard := []
		var tickets := []
		var ask := func(tag: String, then := Callable(), node := 0) -> void:
			var done := func(resource: Resource) -> void:
				var on_main := OS.get_thread_caller_id() == OS.get_main_thread_id()
				heard.append(
					(
						"%s: %s%s"
						% [
							tag,
							resource.resource_name if resource else "null",
							"" if on_main else " (off the main thread)"
						]
					)
				)
				if then.is_valid():
					then.call()
			tickets.append(nodes[node].call("request", path, done))
		var repair := func() -> void:
			_write(path, case.text)
			ask.call("again")
		if story != "a missing file":
			_write(path, "broken" if story.begins_with("broken") else case.text)
		var held := [load(path) if story == "already in memory" else null]
		format.started.clear()
		format.open = false
		stage.get_tree().paused = story == "a pause"
		var tags := ["a", "b", "c"]
		var listener := Listener.new()
		listener.heard = heard
		if story == "the listener freed":
			nodes[0].call("request", path, listener.hear)
		listener.free()
		var first := Callable()
		if story == "one callback withdraws the next":
			first = func() -> void: nodes[0].call("cancel", tickets[1])
			tags.erase("b")
		ask.call("a", first)
		ask.call("b", Callable(), int("two nodes" in story))
		ask.call("c", repair if "in the callback" in story else Callable())
		if heard:
			problem = "done should not be called during request, but was"
		if story not in ["a missing file", "already in memory"]:
			await _until(stage, func() -> bool: return not format.read(format.started).is_empty())
		await _wait(stage, 2)
		match story:
			"one withdrawn":
				[tickets[0], tickets[0], -5].map(
					func(ticket: int) -> void: nodes[0].call("cancel", ticket)
				)
				tags = ["b", "c"]
			"all withdrawn", "withdrawn, then asked again":
				tickets.map(func(ticket: int) -> void: nodes[0].call("cancel", ticket))
				tags = [] if story == "all withdrawn" else ["d"]
				tags.map(ask)
			"one of two nodes freed", "the node freed":
				nodes[0].queue_free()
				tags = [] if story == "the node freed" else ["b"]
		await _wait(stage, 2)
		format.open = true
		var fails := story == "a missing file" or story.begins_with("broken")
		var expected := tags.map(
			func(tag: String) -> String: return "%s: %s" % [tag, "null" if fails else case.text]
		)
		if story.ends_with("then repaired"):
			await _until(stage, func() -> bool: return heard.size() >= 3)
			repair.call()
		if story.begins_with("broken"):
			expected.append("again: " + case.text)
		var ended := func() -> bool:
			return (
				heard.size() >= expected.size() and (fails or format.read(format.made).size() > 0)
			)
		await _until(stage, ended)
		held.clear()
		# A race in the engine sometimes leaks what a thread loaded, through no fault of the answer.
		# So look for an uncollected request, and for the resource itself only if no thread loaded it.
		var kept := func() -> bool:
			if story == "already in memory" and format.read(format.made).any(is_instance_id_valid):
				return true
			var status := ResourceLoader.load_threaded_get_status(path)
			return status != ResourceLoader.THREAD_LOAD_INVALID_RESOURCE
		if heard == expected:
			await _until(stage, func() -> bool: return not kept.call())
		await _wait(stage, 5)
		if story == "two nodes":
			heard.sort()
		var loads := format.read(format.started)
		if true in loads:
			problem = "the file should be loaded off the main thread, but was not"
		elif heard != expected:
			problem = "the callbacks should be %s, but were %s" % [expected, heard]
		elif not fails and story != "already in memory" and loads.size() != 1:
			problem = "the file should be loaded once, but was %d times" % loads.size()
		elif kept.call():
			problem = "nothing should be kept after the load, but its result still is"
		if problem:
			problem = "with %s, %s" % [story, problem]
			break
		format.made.clear()
	ResourceLoader.remove_resource_format_loader(format)
	return problem if problem else passed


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


static func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
