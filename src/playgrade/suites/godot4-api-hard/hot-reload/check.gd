const TUNING := """extends Resource
@export var speed := 5
@export var drops: Array[int] = [1]
@export var main: Resource
@export var list: Array[Resource] = []
@export var table := {}
var uses := 0
"""
const HEAD := """[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="user://tuning.gd" id="1"]
[ext_resource type="StyleBoxFlat" path="user://outside.tres" id="2"]
"""
const PATH := "user://weapon.tres"
const FRESH := "user://fresh.tres"


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var speed := "speed = %d\n" % rng.randi_range(6, 999)
	var other := "speed = %d\n" % rng.randi_range(1000, 1999)
	var box := _sub("box", "corner_detail = %d\n" % rng.randi_range(9, 20))
	var uses := 'list = Array[Resource]([SubResource("a"), SubResource("b"), ExtResource("2")])\n'
	var swapped := 'list = Array[Resource]([SubResource("b"), ExtResource("2")])\n'
	swapped += 'table = {"x": [SubResource("c")]}\n'
	var inner := 'main = SubResource("box")\n'
	var first := (
		box
		+ _sub("a", speed + inner)
		+ _sub("b", "")
		+ _sub("", speed + uses + "drops = Array[int]([4, 5])\nmetadata/tier = 2\n")
	)
	var plain := _sub("box", "") + _sub("a", inner) + _sub("b", "")
	var moved := box + _sub("a", speed) + _sub("b", inner)
	var added := _sub("c", 'main = SubResource("a")\n')
	var last := moved + _sub("c", other + 'main = SubResource("a")\n')
	return [
		["the first version", first],
		["no edit", first],
		["an edit to an embedded resource", first.replace(_sub("b", ""), _sub("b", other))],
		["deleting lines", plain + _sub("", uses)],
		["no edit", plain + _sub("", uses)],
		["the game changed values", plain + _sub("", uses)],
		["half writing the file", moved + _sub("", other + "list = Array[Resource]([Sub")],
		["moving embedded resources, and adding one", moved + added + _sub("", other + swapped)],
		["an edit to the added resource", last + _sub("", other + swapped)],
		["the game emptied the collections", last + _sub("", other + swapped)],
		["deleting the file", ""],
		["putting the file back", last + _sub("", other + swapped)],
		["adding metadata", last + _sub("", other + swapped + "metadata/tier = 2.0\n")],
	]


static func check(_stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://reloader.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "reloader.gd must be a script that extends RefCounted"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["reload"]:
		if method not in methods:
			return "the script has no method %s" % method
	_write("user://tuning.gd", TUNING)
	ResourceSaver.save(StyleBoxFlat.new(), "user://outside.tres")
	var outside: StyleBoxFlat = load("user://outside.tres")
	outside.corner_detail = 3
	_write(PATH, HEAD + cases[0][1])
	var resource := load(PATH)
	var known := {}
	var expected := _describe(resource, known)
	for id: String in known.keys():
		known[id] = known[id][0]
	var heard := []
	resource.changed.connect(func() -> void: heard.append(_describe(resource, {})))
	for case: Array in cases.slice(1):
		var what := "after %s, " % case[0]
		var good: bool = case[0] not in ["half writing the file", "deleting the file"]
		if case[0] == "the game changed values":
			resource.get("drops").append(9)
			known.b.set("speed", -1)
			known.b.set_meta("hit", true)
		elif case[0] == "the game emptied the collections":
			known.b.set("speed", -1)
			resource.get("list").clear()
			resource.get("table").clear()
		for held: Resource in known.values():
			held.set("uses", 7)
		var before := _describe(resource, {})
		var places := {}
		if good:
			_write(FRESH, HEAD + case[1])
			expected = _describe(
				ResourceLoader.load(FRESH, "", ResourceLoader.CACHE_MODE_IGNORE), places
			)
		_write(PATH, HEAD + case[1])
		if not case[1]:
			DirAccess.remove_absolute(PATH)
		heard.clear()
		var result: Variant = answer.call("reload", resource)
		if not is_same(result, good):
			return what + "reload should return %s, but returned %s" % [good, result]
		var found := {}
		var seen := _describe(resource, found)
		for way: String in expected.merged(seen):
			if seen.get(way) != expected.get(way):
				return (
					what
					+ (
						"%s should be %s, but is %s"
						% [way, expected.get(way, "absent"), seen.get(way, "absent")]
					)
				)
		for id: String in places:
			var now: Resource = found[id][0]
			if id in known and now != known[id]:
				return (
					what
					+ "the embedded resource '%s' should be the same object, but is a new one" % id
				)
			if id in known and id != "box" and now.get("uses") != 7:
				return (
					what
					+ (
						"a variable that is not exported should still be 7, but is %s"
						% now.get("uses")
					)
				)
			known[id] = now
		if outside.corner_detail != 3:
			return what + "another file's unsaved change should be kept, but was lost"
		if ResourceLoader.get_cached_ref(PATH) != resource:
			return what + "load should still return the same object, but would not"
		if heard.size() != int(before != expected):
			return (
				what
				+ (
					"changed should be emitted %d times, but was %d times"
					% [int(before != expected), heard.size()]
				)
			)
		if heard and heard[0] != expected:
			return what + "changed should be emitted when all is up to date, but came earlier"
	return passed


## A section of the file. Its name repeats its id, so that the check can tell it under any path.
static func _sub(id: String, lines: String) -> String:
	var head := (
		'[sub_resource type="%s" id="%s"]\nresource_name = "%s"\n'
		% ["StyleBoxFlat" if id == "box" else "Resource", id, id]
	)
	return (
		(head if id else "[resource]\n")
		+ ("" if id == "box" else 'script = ExtResource("1")\n')
		+ lines
	)


static func _describe(root: Resource, found: Dictionary) -> Dictionary:
	var facts := {}
	var queue := [["resource", root]]
	while queue:
		var entry: Array = queue.pop_front()
		var value: Variant = entry[1]
		if value is Resource and (value == root or value.is_built_in()):
			facts[entry[0]] = "the resource '%s'" % value.resource_name
			found[value.resource_name] = [value]
			for property: Dictionary in value.get_property_list():
				if property.usage & PROPERTY_USAGE_STORAGE:
					queue.append([entry[0] + "." + property.name, value.get(property.name)])
		elif value is Array or value is Dictionary:
			facts[entry[0]] = "of size %d" % value.size()
			for key: Variant in value if value is Dictionary else range(value.size()):
				queue.append(["%s[%s]" % [entry[0], key], value[key]])
		else:
			facts[entry[0]] = str(value)
	return facts


static func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
