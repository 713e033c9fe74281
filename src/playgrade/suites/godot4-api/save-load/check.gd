const FOLDER := "user://save_load_check/"
const COPY := FOLDER + "copy.json"


## Each case is saved in turn. Files are reused, for shorter data too.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [
		{"file": "slot.json", "data": {"level": 3, "name": "Ada"}},
		{"file": "slot.json", "data": {"a": [1, [2.5, {"b": null}], {}], "on": true, "off": false}},
		{"file": "slot.json", "data": {"x": -1}},
		{"file": "text.save", "data": {'say "hi"': "line\nbreak\t\\", "né": "日本語", "n": "12"}},
		{"file": "text.save", "data": {}},
	]
	for _case in 4:
		var data := {"coins": rng.randi_range(-99999, 99999), "hero": "hero %d" % rng.randi()}
		for _key in rng.randi_range(1, 3):
			var spot := [rng.randi_range(-4000, 4000) / 8.0, rng.randf() < 0.5]
			data["room_%d" % rng.randi_range(1, 999)] = {"spot": spot}
		cases.append({"file": "game_%d.dat" % rng.randi_range(1, 9999), "data": data})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://save_game.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "save_game.gd must be a script that extends RefCounted"
	var statics := []
	for method in answer.get_script_method_list():
		if method.flags & METHOD_FLAG_STATIC:
			statics.append(method.name)
	for method: String in ["save_data", "load_data"]:
		if method not in statics:
			return "the script has no static function %s" % method
	DirAccess.make_dir_recursive_absolute(FOLDER)
	for file in DirAccess.get_files_at(FOLDER):
		DirAccess.remove_absolute(FOLDER + file)

	var saved := {}
	for case: Dictionary in cases:
		var path: String = FOLDER + case.file
		var done := 'after save_data(%s, "%s")' % [JSON.stringify(case.data), path]
		answer.call("save_data", case.data.duplicate(true), path)
		await _wait(stage, 1)
		if not FileAccess.file_exists(path):
			return "%s, there is no such file" % done
		var bytes := FileAccess.get_file_as_bytes(path)
		var text := bytes.get_string_from_utf8()
		var json := JSON.new()
		if json.parse(text) != OK or not _holds(json.data, case.data):
			return (
				"%s, the file should hold that as JSON, but reads: %s"
				% [done, text.strip_escapes()]
			)
		var loaded: Variant = answer.call("load_data", path)
		if not _same(loaded, case.data):
			return "%s, load_data should return that, but returned %s" % [done, _show(loaded)]
		saved[path] = {"data": case.data, "bytes": bytes}

	# What is loaded must come from the file: not from memory, nor from the latest save.
	for path: String in saved:
		var copy := FileAccess.open(COPY, FileAccess.WRITE)
		copy.store_buffer(saved[path].bytes)
		copy.close()
		for source: String in [path, COPY]:
			var loaded: Variant = answer.call("load_data", source)
			if not _same(loaded, saved[path].data):
				var what := path if source == path else "a copy of %s, made at %s," % [path, COPY]
				var facts := [what, _show(saved[path].data), _show(loaded)]
				return "after several saves, loading %s should return %s, but returned %s" % facts
	return passed


## The data may be wrapped, say beside a version number, or be in Godot's type-keeping form of JSON.
static func _holds(parsed: Variant, data: Dictionary) -> bool:
	if parsed is not Dictionary:
		return false
	if is_same(parsed.get("type"), "Dictionary") and parsed.has("args"):
		return _same(JSON.to_native(parsed), data)
	return _same(parsed, data) or parsed.values().any(_holds.bind(data))


## JSON has one kind of number, so 3 may come back as 3.0.
static func _same(seen: Variant, expected: Variant) -> bool:
	if expected is int or expected is float:
		return (seen is int or seen is float) and absf(seen - expected) < 0.000001
	if typeof(seen) != typeof(expected):
		return false
	if expected is Dictionary:
		var kept := func(key: String) -> bool:
			return key in seen and _same(seen[key], expected[key])
		return seen.size() == expected.size() and expected.keys().all(kept)
	if expected is Array:
		var kept := func(index: int) -> bool: return _same(seen[index], expected[index])
		return seen.size() == expected.size() and range(expected.size()).all(kept)
	return seen == expected


static func _show(value: Variant) -> String:
	return JSON.stringify(value)


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
