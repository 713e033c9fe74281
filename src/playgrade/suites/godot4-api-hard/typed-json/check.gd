class Item:
	extends RefCounted
	var count := 1
	var parts: Array[Item] = []


class Base:
	extends Node
	var title: StringName = &"none"


class Settings:
	extends Base
	const USUAL: Array[int] = [1, 2]
	const LIMIT := 3
	@export_group("Tuning")
	@export var speed := 1.0
	var on := false
	var text := ""
	var anything = 5
	var cell := Vector2i.ZERO
	var levels: Array[int] = USUAL
	var cells: Array[Vector2i] = []
	var rows: Array[PackedByteArray] = []
	var list := []
	var bytes := PackedByteArray([7])
	var ids := PackedInt32Array()
	var items: Array[Item] = []
	var slots: Dictionary[int, Item] = {}
	var costs: Dictionary[StringName, int] = {&"old": 1}
	var extras: Dictionary[int, Variant] = {}
	var free_form := {}
	var whatever = Array([1], TYPE_INT, "", null)
	var plain: Array = Array([1], TYPE_INT, "", null)
	var lives := 3:
		set(value):
			lives = value
			renamed.emit()


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var n := rng.randi_range(2, 250)
	var item := {"count": n, "parts": [{"count": 2}, null]}
	var shown := "Item(%d, [Item(2, []), null])" % n
	# A variable, its JSON, and how it should then read; or no reading, if it must be refused.
	return [
		["speed", n, "%d.0" % n],
		["on", true, "true"],
		["text", "12", '"12"'],
		["title", "x", '&"x"'],
		["anything", "x", '"x"'],
		["anything", 2.5, "2.5"],
		["anything", null, "null"],
		["whatever", ["a", 1.5], '["a", 1.5]'],
		["plain", ["a", 1.5], '["a", 1.5]'],
		["cell", [-n, 2147483647], "Vector2i(%d, 2147483647)" % -n],
		["levels", [n, 5000000000], "[%d, 5000000000]" % n],
		["levels", [], "[]"],
		["cells", [[1, n]], "[Vector2i(1, %d)]" % n],
		["list", [n, null], "[%d.0, null]" % n],
		["rows", [[0, 255]], "[PackedByteArray[0, 255]]"],
		["bytes", [n], "PackedByteArray[%d]" % n],
		["ids", [-2147483648], "PackedInt32Array[-2147483648]"],
		["items", [item], "[%s]" % shown],
		["slots", {"-12": item, "0": null}, "{-12: %s, 0: null}" % shown],
		["costs", {"axe": n}, '{&"axe": %d}' % n],
		["extras", {"4": [true]}, "{4: [true]}"],
		["free_form", {"1": 1}, '{"1": 1.0}'],
		["speed", "1"],
		["speed", true],
		["speed", null],
		["on", 1],
		["text", n],
		["title", null],
		["cell", [1]],
		["cell", [1, 2.5]],
		["cell", [1, 2147483648]],
		["cell", [1, 2, 3]],
		["levels", [1, n + 0.5]],
		["levels", [1000000.5]],
		["levels", [true]],
		["levels", [null]],
		["levels", {}],
		["bytes", [256]],
		["bytes", [-1]],
		["rows", [[256]]],
		["ids", [2147483648]],
		["items", [{"parts": [{"count": "1"}]}]],
		["items", [{"colour": 1}]],
		["items", [n]],
		["slots", {"1.5": null}],
		["slots", {"one": null}],
		["costs", {"axe": 0.5}],
		["costs", []],
		["missing", 1],
		["name", "x"],
		["script", null],
		["LIMIT", 3],
		["Tuning", 1],
		["process_priority", 1],
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://json_filler.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "json_filler.gd must be a script that extends RefCounted"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["fill"]:
		if method not in methods:
			return "the script has no method %s" % method
	for case: Array in cases:
		var target := Settings.new()
		stage.add_child(target)
		var sets := []
		target.renamed.connect(func() -> void: sets.append(true))
		var expected := _read(target)
		var old := [target.levels, target.bytes, target.costs, target.items, target.slots]
		var old_text := _show(old)
		var json := JSON.stringify({"lives": 9, case[0]: case[1]}, "", false)
		var good := case.size() == 3
		if good:
			expected.merge({"lives": "9", case[0]: case[2]}, true)
		var result: Variant = answer.call("fill", target, JSON.parse_string(json))
		if not is_same(result, good):
			return "filling from %s should return %s, but returned %s" % [json, good, result]
		var seen := _read(target)
		for variable: String in expected:
			if seen.get(variable) != expected[variable]:
				return (
					"after filling from %s, %s should be %s, but is %s"
					% [json, variable, expected[variable], seen.get(variable)]
				)
		if sets.size() != int(good):
			return (
				"filling from %s should run the setter of lives %d times, but ran it %d times"
				% [json, int(good), sets.size()]
			)
		if _show(old) != old_text:
			return (
				"filling from %s should leave the old collections as %s, but they are %s"
				% [json, old_text, _show(old)]
			)
	return passed


static func _read(target: Object) -> Dictionary:
	var values := {}
	for property in target.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			values[property.name] = _show(target.get(property.name))
	return values


static func _show(value: Variant) -> String:
	if value is Item:
		return "Item(%s, %s)" % [value.count, _show(value.parts)]
	if value is Array:
		return "[%s]" % ", ".join(value.map(_show))
	if value is Dictionary:
		return (
			"{%s}"
			% ", ".join(
				value.keys().map(
					func(key: Variant) -> String: return "%s: %s" % [_show(key), _show(value[key])]
				)
			)
		)
	if typeof(value) > TYPE_ARRAY:
		return type_string(typeof(value)) + str(value)
	return "null" if value == null else var_to_str(value)

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
