class Part:
	extends Node2D
	@export var friend: Node
	@export var crew: Array[Node] = []
	@export var route: NodePath
	@export var power := 0
	var heard := []

	func hear(number := -1) -> void:
		heard.append(number)


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for named: int in [63, 0, rng.randi() % 64, rng.randi() % 64]:
		cases.append({"named": named, "power": rng.randi_range(2, 999)})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://branch_copier.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "branch_copier.gd must be a script that extends RefCounted"
	for case: Dictionary in cases:
		var outside := Part.new()
		stage.add_child(outside)
		var original := _build(stage, outside, case)
		var branches: Array[Node] = [original]
		var names := str(original.get_tree_string())
		for _generation in 2:
			var copy: Variant = answer.call("copy", branches[-1])
			if copy is not Part or copy in branches:
				return (
					"copy should return a new node with the root's script, but returned %s" % [copy]
				)
			stage.add_child(copy)
			branches.append(copy)
			await _wait(stage, 1)
			for branch in branches:
				var problem := _judge(branch, outside, case.power)
				if problem:
					return (
						"in %s, %s" % ["the original" if branch == original else "a copy", problem]
					)
		if original.get_tree_string() != names:
			return "the original's nodes should keep their names, but did not"
	return passed


static func _build(stage: Node2D, outside: Part, case: Dictionary) -> Part:
	var root := Part.new()
	var arm := Node2D.new()
	var hand := Part.new()
	var remote := RemoteTransform2D.new()
	var player := AnimationPlayer.new()
	var dial := SpinBox.new()
	var nodes: Array[Node] = [root, arm, hand, remote, player, dial]
	for index in 6:
		if case.named >> index & 1:
			nodes[index].name = "Piece%d" % index
		[stage, root, arm, root, root, root][index].add_child(nodes[index])
	root.friend = hand
	root.crew = [hand, outside, root]
	root.route = NodePath("%s:power" % root.get_path_to(hand))
	hand.friend = outside
	hand.route = hand.get_path_to(outside)
	hand.power = case.power
	hand.add_to_group("hands")
	remote.remote_path = remote.get_path_to(hand)
	var clip := Animation.new()
	clip.track_set_path(clip.add_track(Animation.TYPE_VALUE), "%s:skew" % root.get_path_to(arm))
	clip.track_insert_key(0, 0, 0.5)
	var library := AnimationLibrary.new()
	library.add_animation("lean", clip)
	player.add_animation_library("moves", library)
	dial.value_changed.connect(hand.hear.bind(case.power).unbind(1), CONNECT_PERSIST)
	dial.value_changed.connect(root.hear.unbind(1))
	arm.visibility_changed.connect(outside.hear.bind(7))
	arm.visibility_changed.connect(root.hear.bind(8), CONNECT_DEFERRED)
	return root


static func _judge(root: Part, outside: Part, power: int) -> String:
	var classes := root.find_children("*", "", true, false).map(
		func(node: Node) -> String: return node.get_class()
	)
	if (
		(
			classes.slice(0, 5)
			!= ["Node2D", "Node2D", "RemoteTransform2D", "AnimationPlayer", "SpinBox"]
		)
		or classes.count("SpinBoxLineEdit") + classes.count("LineEdit") != 1
		or root.get_child_count() != 4
	):
		return "the nodes should be as they were built, but are %s" % [classes]
	var arm: Node2D = root.get_child(0)
	var hand: Part = arm.get_child(0)
	var remote: RemoteTransform2D = root.get_child(1)
	var player: AnimationPlayer = root.get_child(2)
	var dial: SpinBox = root.get_child(3)
	for part: Part in [root, hand, outside]:
		part.heard = []
	arm.skew = 0
	player.play("moves/lean")
	player.advance(0.1)
	player.stop(true)
	dial.value += 1
	arm.visibility_changed.emit()
	var deferred := []
	for connection: Dictionary in arm.visibility_changed.get_connections():
		if connection.callable.get_object() == root:
			deferred.append(
				[connection.flags & CONNECT_DEFERRED, connection.callable.get_bound_arguments()]
			)
	for fact: Array in [
		["a stored number and a group", [power, true], [hand.power, hand.is_in_group("hands")]],
		["the exported nodes", [hand, outside], [root.friend, hand.friend]],
		["the exported array", [hand, outside, root], Array(root.crew)],
		[
			"the ends of the exported paths",
			[hand, "power", outside],
			[
				root.get_node_or_null(root.route),
				str(root.route.get_concatenated_subnames()),
				hand.get_node_or_null(hand.route)
			]
		],
		["the remote transform's target", [hand], [remote.get_node_or_null(remote.remote_path)]],
		["the animated skew", [0.5], [arm.skew]],
		[
			"the calls made by signals",
			[[power], [-1], [7]],
			[hand.heard, root.heard, outside.heard]
		],
		["the deferred connection's flag and arguments", [[1, [8]]], deferred]
	]:
		if fact[1] != fact[2]:
			return "%s should be %s, but got %s" % fact
	return ""


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
