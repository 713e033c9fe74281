const CLIPS: Array[String] = ["idle", "run", "attack", "rise", "fall"]
const STEP := 1.0 / 60
const PACE := "parameters/run/pace/scale"
const AIR_PACE := "parameters/air/fall/pace/scale"
const TARGETS: Array[String] = ["a new tree", "a tree in another state", "a tree in the same state"]


## A story is a list of steps: frames to play, a state to start, or a parameter to set.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for target in TARGETS:
		var stories := [
			[rng.randi_range(70, 110)],
			[3, "attack", rng.randi_range(22, 50)],
			[3, [PACE, rng.randf_range(1.5, 3)], "run", rng.randi_range(25, 70)],
			[3, "run", rng.randi_range(20, 50), [PACE, 0.0], 4],
			[3, "air", rng.randi_range(22, 50)],
			[3, [AIR_PACE, 0.5], "air", rng.randi_range(85, 120)],
			[rng.randi_range(20, 50), ["parameters/conditions/moving", true]],
			[3, "attack", 1],
		]
		for story: Array in stories:
			cases.append({"story": story, "target": target, "extra": rng.randi_range(3, 8)})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://tree_save.gd")
	if not _extends(answer, "RefCounted"):
		return "tree_save.gd must be a script that extends RefCounted"
	await _ticks(stage, 1)
	var saver: Object = answer.new()
	var graph := _graph()
	var library := _library()
	var shared := _shared(graph, library)
	for case: Dictionary in cases:
		# The first is captured, the second is its undisturbed twin, and the third is restored.
		var trees: Array[AnimationTree] = []
		var calls := [[], [], []]
		for heard: Array in calls:
			trees.append(_character(stage, graph, library, heard))
		_tell(trees[0], case.story)
		_tell(trees[1], case.story)
		if case.target != TARGETS[0]:
			_tell(
				trees[2],
				(
					case.story + [case.extra]
					if case.target == TARGETS[2]
					else [2, [PACE, 0.7], "air", 70]
				)
			)
		await _ticks(stage, 1)
		for heard: Array in calls:
			heard.clear()
		var data: Variant = bytes_to_var(var_to_bytes(saver.call("capture", trees[0])))
		saver.call("restore", trees[2], data)
		for stretch in 6:
			var problem := _differences(trees)
			await _ticks(stage, 1)
			if not problem and (calls[0] != calls[1] or calls[2] != calls[1]):
				problem = (
					(
						"the keys called should be %s, but are %s in the captured "
						+ "tree and %s in the restored one"
					)
					% [calls[1], calls[0], calls[2]]
				)
			if problem:
				return (
					"after the steps %s, restoring into %s and playing %d frames, %s"
					% [case.story, case.target, 13 * stretch, problem]
				)
			for tree in trees:
				_tell(tree, [13])
		for tree in trees:
			tree.get_parent().free()
	return (
		passed
		if _shared(graph, library) == shared
		else "the graph and clips should stay as they were, but changed"
	)


static func _shared(graph: AnimationNodeStateMachine, library: AnimationLibrary) -> String:
	return var_to_str([graph, CLIPS.map(library.get_animation)])


static func _differences(trees: Array[AnimationTree]) -> String:
	var expected := _look(trees[1])
	for index: int in [0, 2]:
		var seen := _look(trees[index])
		if seen[0] != expected[0] or not seen[1].distance_to(expected[1]) <= 0.005:
			return (
				(
					"the %s tree's state, parameters and pose (clip number, "
					+ "time) should be %s, but are %s"
				)
				% ["restored" if index else "captured", expected, seen]
			)
	return ""


static func _look(tree: AnimationTree) -> Array:
	var playback: AnimationNodeStateMachinePlayback = tree.get("parameters/playback")
	var limb: Node3D = tree.get_node("../Limb")
	return [
		[
			playback.get_current_node(),
			tree.get(PACE),
			tree.get(AIR_PACE),
			tree.get("parameters/conditions/moving")
		],
		limb.get_position()
	]


static func _tell(tree: AnimationTree, story: Array) -> void:
	for step: Variant in story:
		if step is String:
			tree.get("parameters/playback").start(step)
		elif step is Array:
			tree.set(step[0], step[1])
		else:
			for _frame: int in step:
				tree.advance(STEP)


static func _character(
	stage: Node2D, graph: AnimationNodeStateMachine, library: AnimationLibrary, heard: Array
) -> AnimationTree:
	var character := Node3D.new()
	character.add_user_signal("cue")
	character.connect("cue", func(clip: String) -> void: heard.append(clip))
	var limb := Node3D.new()
	limb.name = "Limb"
	character.add_child(limb)
	var tree := AnimationTree.new()
	tree.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	tree.add_animation_library("", library)
	tree.tree_root = graph
	character.add_child(tree)
	stage.add_child(character)
	return tree


## No frame lands on a clip's end or on a key, so rounding decides nothing.
static func _library() -> AnimationLibrary:
	var library := AnimationLibrary.new()
	for title in CLIPS:
		var clip := Animation.new()
		clip.length = 1.0037
		clip.loop_mode = (
			Animation.LOOP_NONE if title in ["attack", "rise"] else Animation.LOOP_LINEAR
		)
		clip.track_set_path(clip.add_track(Animation.TYPE_POSITION_3D), "Limb")
		for time: float in [0.0, clip.length]:
			clip.track_insert_key(0, time, Vector3(CLIPS.find(title) + 1, time, 0))
		clip.track_set_path(clip.add_track(Animation.TYPE_METHOD), ".")
		for time: float in [0.1213, 0.9121]:
			clip.track_insert_key(1, time, {"method": "emit_signal", "args": ["cue", title]})
		library.add_animation(title, clip)
	return library


static func _graph() -> AnimationNodeStateMachine:
	var air := AnimationNodeStateMachine.new()
	air.state_machine_type = AnimationNodeStateMachine.STATE_MACHINE_TYPE_NESTED
	air.add_node("rise", _state("rise", false))
	air.add_node("fall", _state("fall", true))
	_link(air, "Start", "rise", false)
	_link(air, "rise", "fall", true)
	var graph := AnimationNodeStateMachine.new()
	for title: String in ["idle", "run", "attack"]:
		graph.add_node(title, _state(title, title == "run"))
	graph.add_node("air", air)
	_link(graph, "Start", "idle", false)
	_link(graph, "attack", "idle", true)
	_link(graph, "idle", "run", false).advance_condition = "moving"
	return graph


static func _state(title: String, paced: bool) -> AnimationRootNode:
	var clip := AnimationNodeAnimation.new()
	clip.animation = title
	if not paced:
		return clip
	var blend := AnimationNodeBlendTree.new()
	blend.add_node("clip", clip)
	blend.add_node("pace", AnimationNodeTimeScale.new())
	blend.connect_node("pace", 0, "clip")
	blend.connect_node("output", 0, "pace")
	return blend


static func _link(
	machine: AnimationNodeStateMachine, from: String, to: String, at_end: bool
) -> AnimationNodeStateMachineTransition:
	var link := AnimationNodeStateMachineTransition.new()
	link.advance_mode = AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO
	if at_end:
		link.switch_mode = AnimationNodeStateMachineTransition.SWITCH_MODE_AT_END
	machine.add_transition(from, to, link)
	return link


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
