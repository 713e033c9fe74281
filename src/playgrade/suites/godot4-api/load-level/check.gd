const FOLDER := "user://load_level_check/"


## Each case is one call: which loader, and the scene's file, root class and only child's name.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var levels := [{"file": "level.tscn", "root": "Node2D", "child": "Start"}]
	for root: String in ["Node", "Control", "Node3D", "Node2D"]:
		var extension := "scn" if root == "Control" else "tscn"
		var file := "level_%d_%d.%s" % [levels.size(), rng.randi_range(1, 9999), extension]
		levels.append({"file": file, "root": root, "child": "Room%d" % rng.randi()})
	var cases := []
	for level: int in [0, 0, 1, 2, 3, 4, rng.randi_range(0, 3)]:
		cases.append(levels[level].merged({"loader": 0}))
	for level: int in [0, rng.randi_range(1, 4)]:
		cases.append(levels[level].merged({"loader": 1}))
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://level_loader.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "level_loader.gd must be a script that extends Node"
	DirAccess.make_dir_recursive_absolute(FOLDER)
	for file in DirAccess.get_files_at(FOLDER):
		DirAccess.remove_absolute(FOLDER + file)
	for case: Dictionary in cases:
		_save_level(case)
	var loaders: Array[Node] = [answer.new(), answer.new()]
	for loader in loaders:
		stage.add_child(loader)
		if not loader.has_method("load_level"):
			return "the script has no method load_level(path)"
	await _wait(stage, 2)

	# Whether a loader keeps its earlier levels is open, so only the newest is looked at.
	var returned := []
	for case: Dictionary in cases:
		var loader := loaders[case.loader]
		var path: String = FOLDER + case.file
		var done := 'call %d, load_level("%s"),' % [returned.size() + 1, path]
		var before := _child_ids(loader)
		var result: Variant = loader.call("load_level", path)
		if not is_instance_valid(result) or result is not Node:
			var seen: String = result.get_class() if is_instance_valid(result) else str(result)
			return "%s should return the new level's root node, but returned %s" % [done, seen]
		var level: Node = result
		if level.get_instance_id() in returned:
			return "%s should make a new instance, but returned an earlier one" % done
		returned.append(level.get_instance_id())
		await _wait(stage, 2)
		if not is_instance_valid(level):
			return "%s returned a node that was freed straight afterwards" % done
		if level.get_class() != case.root or not level.has_node(case.child):
			var names := level.get_children().map(func(child: Node) -> String: return child.name)
			var facts := [done, case.root, case.child, level.get_class(), names]
			return "%s should return a %s with the child %s, but returned a %s with %s" % facts
		if level.get_parent() != loader:
			var seen := "is another node's child" if level.get_parent() else "has no parent"
			return "%s should make the level the loader's child, but it %s" % [done, seen]
		for child in loader.get_children():
			if (
				child != level
				and child.get_instance_id() not in before
				and child.has_node(case.child)
			):
				return "%s should add one instance, but added more" % done
	return passed


static func _save_level(case: Dictionary) -> void:
	var root: Node = ClassDB.instantiate(case.root)
	root.name = "Level"
	var child := Node.new()
	child.name = case.child
	root.add_child(child)
	child.owner = root
	var scene := PackedScene.new()
	scene.pack(root)
	ResourceSaver.save(scene, FOLDER + case.file)
	root.free()


static func _child_ids(node: Node) -> Array:
	return node.get_children().map(func(child: Node) -> int: return child.get_instance_id())


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
