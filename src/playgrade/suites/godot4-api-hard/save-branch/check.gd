const PROP := """extends Node2D
@export var power := 1
@export var armour := 1
@export var target: Node
"""
const GUN := """[gd_scene format=3]
[ext_resource type="Script" path="user://prop.gd" id="1"]
[node name="Gun" type="Node2D"]
[node name="Muzzle" type="Node2D" parent="."]
unique_name_in_owner = true
script = ExtResource("1")
power = 4
armour = %d
"""
const TURRET := """[gd_scene format=3]
[ext_resource type="Script" path="user://prop.gd" id="1"]
[ext_resource type="PackedScene" path="user://gun.tscn" id="2"]
[node name="Turret" type="Node2D"]
script = ExtResource("1")
armour = %d
[node name="Base" type="Node2D" parent="." groups=["bases"]]
unique_name_in_owner = true
position = Vector2(3, 4)
[node name="Gun" parent="Base" instance=ExtResource("2")]
"""
const SAVED := "user://branch.tscn"


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [
		{
			"turrets": rng.randi_range(3, 4),
			"power": rng.randi_range(5, 99),
			"group": "team%d" % rng.randi_range(1, 99)
		}
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://branch_saver.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "branch_saver.gd must be a script that extends RefCounted"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["save_branch"]:
		if method not in methods:
			return "the script has no method %s" % method
	var case: Dictionary = cases[0]
	_write("user://prop.gd", PROP)
	_write("user://gun.tscn", GUN % 2)
	_write("user://turret.tscn", TURRET % 2)
	var turret: PackedScene = load("user://turret.tscn")
	var level := _add(stage, Node2D.new(), "Level")
	var root := _add(level, Node2D.new(), "Room")
	var door := _add(root, load("user://prop.gd").new(), "Door")
	var boss := _add(root, turret.instantiate(), "Boss")
	for node: Node in [root, door, boss]:
		node.owner = level
		node.unique_name_in_owner = true
	for index: int in case.turrets:
		_add(root, turret.instantiate(), "Turret%d" % index)
	_add(_add(root, ScrollContainer.new(), "Panel"), Label.new(), "Sign").set("text", case.group)
	_add(root.get_node("Turret0/Base/Gun/Muzzle"), load("user://gun.tscn").instantiate(), "Extra")
	_add(root.get_node("Turret1/Base"), Marker2D.new(), "Flag").add_to_group("flags")
	root.get_node("Turret0/Base/Gun/Muzzle/Extra/Muzzle").set("power", case.power)
	root.get_node("Turret1/Base").set("position", Vector2.ZERO)
	root.get_node("Turret2/Base/Gun/Muzzle").set("power", 1)
	root.get_node("Turret2/Base/Gun/Muzzle").set("target", door)
	door.set("target", root.get_node("Turret1/Base/Flag"))
	boss.set("power", case.power)
	for node: Node in [root, door, boss, root.get_node("Turret2/Base")]:
		node.add_to_group(case.group)
	var exits := []
	for node in root.find_children("*", "", true, false) + [root]:
		node.tree_exiting.connect(func() -> void: exits.append(node))
	var expected := {}
	for turn in 2:
		door.set("power", case.power + turn)
		expected = _describe(root)
		var doomed := _add(root, Node2D.new(), "Doomed%d" % turn)
		_add(doomed, Node2D.new(), "Debris").owner = level
		doomed.owner = level
		doomed.queue_free()
		var before := _describe(root).merged(_ownership(root))
		DirAccess.remove_absolute(SAVED)
		answer.call("save_branch", root, SAVED)
		if exits:
			return "no node should leave the tree, but %s did" % exits[0]
		var problem := _differ(before, _describe(root).merged(_ownership(root)))
		if problem:
			return "in the running game, " + problem
		problem = _compare(expected)
		if problem:
			return "in the saved branch, " + problem
		await _wait(stage, 2)
	_write("user://gun.tscn", GUN % 9)
	_write("user://turret.tscn", TURRET % 9)
	for fact: String in expected:
		if fact.ends_with(": armour") and expected[fact] == "2":
			expected[fact] = "9"
	var problem := _compare(expected)
	return "after the instanced scenes were edited, " + problem if problem else passed


static func _compare(expected: Dictionary) -> String:
	var scene := (
		ResourceLoader.load(SAVED, "", ResourceLoader.CACHE_MODE_IGNORE_DEEP) as PackedScene
	)
	var copy := scene.instantiate() if scene else null
	if copy == null:
		return "the file should hold a scene, but none can be made from it"
	var seen := _describe(copy)
	copy.free()
	return _differ(expected, seen)


static func _describe(root: Node) -> Dictionary:
	var facts := {"the root's name": str(root.name)}
	var queue: Array[Node] = [root]
	while queue:
		var node: Node = queue.pop_front()
		var way := "%s: " % root.get_path_to(node)
		queue.append_array(node.get_children())
		facts[way + "class"] = node.get_class()
		facts[way + "children"] = str(
			node.get_children().map(func(child: Node) -> String: return child.name)
		)
		facts[way + "number of children, hidden ones included"] = str(node.get_child_count(true))
		facts[way + "scene file"] = "" if node == root else node.scene_file_path
		var groups := node.get_groups().map(str).filter(
			func(group: String) -> bool: return not group.begins_with("_")
		)
		groups.sort()
		facts[way + "groups"] = str(groups)
		for property: String in (
			["power", "armour", "text", "target"] + (["position"] if node is Node2D else [])
		):
			var value: Variant = node.get(property)
			facts[way + property] = str(root.get_path_to(value) if value is Node else value)
	return facts


static func _ownership(root: Node) -> Dictionary:
	var facts := {}
	for node in root.find_children("*", "", true, false) + [root]:
		facts["%s: owner" % root.get_path_to(node)] = str(node.owner)
		for unique: String in ["%Room", "%Door", "%Boss", "%Base", "%Muzzle"]:
			facts["%s: %s" % [root.get_path_to(node), unique]] = str(node.get_node_or_null(unique))
	return facts


static func _differ(expected: Dictionary, seen: Dictionary) -> String:
	for fact: String in expected:
		if expected[fact] != seen.get(fact):
			return "%s should be '%s', but is '%s'" % [fact, expected[fact], seen.get(fact)]
	return ""


static func _add(parent: Node, node: Node, title: String) -> Node:
	node.name = title
	parent.add_child(node)
	return node


static func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
