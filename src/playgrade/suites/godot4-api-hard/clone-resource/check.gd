const STATS := """extends Resource
@export var health := 10:
	set(value):
		health = mini(value, max_health)
@export var max_health := 10
@export var mana := 5:
	set(value):
		mana = mini(value, max_mana)
@export var max_mana := 5:
	set(value):
		max_mana = mini(value, level * 10)
@export var level := 1
@export var parts: Array[Resource] = []
@export var weights: Dictionary[Resource, float] = {}
@export var icon: Resource
@export var trail := PackedVector2Array()
@export var tags: Array[StringName] = [&"new"]
var notes := {}
var wielder: Resource
var target: Object
var scars := PackedInt32Array()
func _init() -> void:
	set_meta("unspawned", true)
"""


class Buff:
	extends Resource
	var turns := 1
	var source: Resource


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 3:
		cases.append(
			{
				"level": rng.randi_range(5, 30),
				"parts": rng.randi_range(1, 3),
				"from_file": index != 0
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://cloner.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "cloner.gd must be a script that extends RefCounted"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["clone"]:
		if method not in methods:
			return "the script has no method %s" % method
	_write("user://stats.gd", STATS)
	var stats: GDScript = load("user://stats.gd")
	ResourceSaver.save(Gradient.new(), "user://shared.tres")
	var shared := load("user://shared.tres")
	for index in cases.size():
		var case: Dictionary = cases[index]
		var source: Variant = stats.new()
		for number: int in case.parts:
			var part: Variant = stats.new()
			part.icon = GradientTexture1D.new()
			part.icon.gradient = Gradient.new() if number == 0 else shared
			source.parts.append(part)
		source.parts[0].icon.gradient.add_point(1.0 / case.level, Color.RED)
		source.icon = shared
		if case.from_file:
			ResourceSaver.save(source, "user://monster%d.tres" % index)
			source = load("user://monster%d.tres" % index)
		source.level = case.level
		source.max_mana = case.level * 9
		source.mana = case.level * 8
		source.max_health = case.level * 7
		source.health = case.level * 6
		source.tags.clear()
		source.remove_meta("unspawned")
		source.trail.append(Vector2(case.level, 1))
		source.scars.append(case.level)
		var buff := Buff.new()
		buff.turns = case.level
		buff.source = source
		var curve := Curve.new()
		curve.max_value = case.level
		curve.add_point(Vector2(0.5, case.level))
		var animation := Animation.new()
		animation.track_insert_key(animation.add_track(Animation.TYPE_VALUE), 0.5, case.level)
		source.parts.append_array([source.parts[0], null, shared, curve, animation])
		source.parts[0].wielder = source
		source.weights[source.parts[0]] = 0.5
		source.weights[shared] = 2.0
		source.notes = {"buffs": [[buff], {buff: PackedByteArray([1])}], "kind": Buff}
		source.target = stage if index else RefCounted.new()
		source.set_meta("aura", [buff, StyleBoxFlat.new()])
		var victim := Node.new()
		source.notes.victim = victim
		victim.free()
		var before := _describe(source, {}, [])
		var originals := {}
		var containers := []
		_describe(source, originals, containers)
		for _again in 2:
			var copy: Variant = answer.call("clone", source)
			if copy is not Resource or copy == source:
				return "clone should return a new resource, but returned %s" % [copy]
			var problem := _differ(before, _describe(source, {}, []), "source")
			if problem:
				return "the source should be left as it was: " + problem
			var copies := {}
			var copied_containers := []
			problem = _differ(before, _describe(copy, copies, copied_containers), "copy")
			if problem:
				return problem
			for resource: Resource in copies:
				if resource in originals or resource.get_path():
					return (
						"%s should be a copy with no path, but is %s" % [copies[resource], resource]
					)
			for entry: Array in copied_containers:
				if containers.any(func(other: Array) -> bool: return is_same(other[1], entry[1])):
					return "%s should be a copy, but is shared with the source" % entry[0]
			originals.merge(copies)
			containers += copied_containers
	return passed


## Lists every value by the way to it, and collects the resources and containers that need copying.
static func _describe(root: Resource, resources: Dictionary, containers: Array) -> Dictionary:
	var facts := {}
	var queue := [["", root]]
	while queue:
		var entry: Array = queue.pop_front()
		var way: String = entry[0]
		var value: Variant = entry[1]
		if typeof(value) == TYPE_OBJECT and not is_instance_valid(value):
			value = null
		if value is Resource and value is not Script and (value == root or value.is_built_in()):
			if value in resources:
				facts[way] = "the same resource as " + resources[value]
				continue
			resources[value] = "copy" + way
			facts[way] = "its own " + value.get_class()
			for property: Dictionary in value.get_property_list():
				if property.usage & (PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_SCRIPT_VARIABLE):
					queue.append([way + "." + property.name, value.get(property.name)])
		elif value is Array:
			facts[way] = (
				"an array of %d (element type %d %s)"
				% [value.size(), value.get_typed_builtin(), value.get_typed_class_name()]
			)
			for index: int in value.size():
				queue.append(["%s[%d]" % [way, index], value[index]])
		elif value is Dictionary:
			facts[way] = (
				"a dictionary of %d (types %d, %d)"
				% [value.size(), value.get_typed_key_builtin(), value.get_typed_value_builtin()]
			)
			for index: int in value.size():
				queue.append(["%s.keys()[%d]" % [way, index], value.keys()[index]])
				queue.append(["%s.values()[%d]" % [way, index], value.values()[index]])
		else:
			facts[way] = "the shared %s" % value if value is Object else var_to_str(value)
		if typeof(value) >= TYPE_DICTIONARY:
			containers.append(["copy" + way, value])
	return facts


static func _differ(expected: Dictionary, seen: Dictionary, title: String) -> String:
	for way: String in expected.merged(seen):
		if expected.get(way) != seen.get(way):
			return (
				"%s%s should be %s, but is %s"
				% [title, way, expected.get(way, "absent"), seen.get(way, "absent")]
			)
	return ""


static func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
