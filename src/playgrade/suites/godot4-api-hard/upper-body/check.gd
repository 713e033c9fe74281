const BONES: Array[String] = ["hand", "hips", "leg", "spine", "arm", "head"]
const PARENTS: Array[int] = [4, -1, 1, 1, 3, 3]
const UPPER: Array[int] = [0, 3, 4, 5]
## For each clip: its frames, and the bones that it moves and turns.
const CLIPS := {
	"walk": [50, [1, 2, 3, 4], [2, 3, 4]],
	"wave": [40, [0, 1, 2, 4], [2, 3]],
	"nod": [30, [5], [4, 5]],
}
const LAG := 3


## Each case is one character: the frames on which it is told to act.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for _character in 2:
		var first := rng.randi_range(8, 14)
		var again := first + 55 + rng.randi_range(20, 28)
		cases.append(
			{
				first: "wave",
				first + 55: "wave",
				again: "wave",
				again + rng.randi_range(22, 28): "nod",
				again + 75: "nod"
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://upper_body.gd")
	if not _extends(answer, "AnimationTree"):
		return "upper_body.gd must be a script that extends AnimationTree"
	await _ticks(stage, 1)
	var library := AnimationLibrary.new()
	for clip: String in CLIPS:
		library.add_animation(clip, _clip(clip))
	var before := _state(library)
	var trees: Array[AnimationTree] = []
	var skeletons: Array[Skeleton3D] = []
	var logs := [[], []]
	await stage.get_tree().process_frame
	for index in cases.size():
		var tree: AnimationTree = answer.new()
		var heard: Array = logs[index]
		trees.append(tree)
		skeletons.append(_character(stage, library, tree, heard))
		tree.connect(
			"action_finished", func(clip: StringName) -> void: heard.append("finished " + clip)
		)
	var due := cases.map(_events)
	for frame in 225:
		for index in cases.size():
			var case: Dictionary = cases[index]
			var problem := _judge_pose(skeletons[index], case, frame) if frame > LAG else ""
			if not problem:
				problem = _judge_events(logs[index], due[index], frame)
			if problem:
				return "on frame %d, with actions started on frames %s, %s" % [frame, case, problem]
			if case.has(frame):
				trees[index].call("act", StringName("moves/" + case[frame]))
		await stage.get_tree().process_frame
	return (
		passed
		if _state(library) == before
		else "the shared clips should stay as they were, but changed"
	)


static func _state(library: AnimationLibrary) -> String:
	return var_to_str(library.get_animation_list().map(library.get_animation))


static func _events(case: Dictionary) -> Array:
	var events := []
	for frame in range(15, 300, 50):
		events.append(["called walk", frame])
	for start: int in case:
		var clip: String = case[start]
		events.append(["called " + clip, start + 15])
		if _action(case, start + CLIPS[clip][0] - 1) == start:
			events.append(["finished moves/" + clip, start + CLIPS[clip][0]])
	return events


static func _judge_events(heard: Array, due: Array, frame: int) -> String:
	while heard:
		var event: String = heard.pop_front()
		var matches := due.filter(
			func(item: Array) -> bool: return item[0] == event and absi(item[1] - frame) <= LAG + 1
		)
		if matches.is_empty():
			return 'there should be no "%s" now, but there was' % event
		due.erase(matches[0])
	for item: Array in due:
		if frame > item[1] + LAG:
			return 'there should have been "%s" on frame %d, but there was not' % item
	return ""


## The frame on which the action now playing began, or -1.
static func _action(case: Dictionary, frame: int) -> int:
	var latest := -1
	for start: int in case:
		if start <= frame:
			latest = start if frame < start + CLIPS[case[start]][0] else -1
	return latest


static func _judge_pose(skeleton: Skeleton3D, case: Dictionary, frame: int) -> String:
	for bone in BONES.size():
		for part: int in [1, 2]:
			var seen := (
				skeleton.get_bone_pose_position(bone).x
				if part == 1
				else skeleton.get_bone_pose_rotation(bone).get_euler().y
			)
			var allowed := range(frame - LAG - 1, frame + 2).map(
				func(at: int) -> float: return _expected(case, bone, part, at)
			)
			if not allowed.any(
				func(value: float) -> bool:
					return (
						absf(value - seen) <= 0.006
						or (value > 0.5 and absf(value + 0.01 - seen) <= 0.006)
					)
			):
				return (
					'the %s of "%s" should be about %.2f, but is %.2f'
					% ["x position" if part == 1 else "yaw", BONES[bone], allowed[-2], seen]
				)
	return ""


static func _expected(case: Dictionary, bone: int, part: int, frame: int) -> float:
	var start := _action(case, frame)
	if start >= 0 and bone in UPPER and bone in CLIPS[case[start]][part]:
		return _value(case[start], frame - start)
	return _value("walk", posmod(frame, 50)) if bone in CLIPS.walk[part] else 0.2


## Each clip has its own range of values, and climbs through it.
static func _value(clip: String, frame: int) -> float:
	return 0.6 + 0.8 * CLIPS.keys().find(clip) + 0.01 * frame


static func _clip(title: String) -> Animation:
	var clip := Animation.new()
	var frames: int = CLIPS[title][0]
	clip.length = frames / 60.0
	clip.loop_mode = Animation.LOOP_LINEAR if title == "walk" else Animation.LOOP_NONE
	for part: int in [1, 2]:
		for bone: int in CLIPS[title][part]:
			var track := clip.add_track(
				Animation.TYPE_POSITION_3D if part == 1 else Animation.TYPE_ROTATION_3D
			)
			clip.track_set_path(track, "Body:" + BONES[bone])
			for frame: int in [0, frames]:
				var value := _value(title, frame)
				clip.track_insert_key(
					track,
					frame / 60.0,
					[Vector3(value, 0, 0), Quaternion(Vector3.UP, value)][part - 1]
				)
	var calls := clip.add_track(Animation.TYPE_METHOD)
	clip.track_set_path(calls, ".")
	clip.track_insert_key(
		calls, 0.245, {"method": "emit_signal", "args": ["cue", "called " + title]}
	)
	return clip


static func _character(
	stage: Node2D, library: AnimationLibrary, tree: AnimationTree, heard: Array
) -> Skeleton3D:
	var character := Node3D.new()
	character.add_user_signal("cue")
	character.connect("cue", func(event: String) -> void: heard.append(event))
	var skeleton := Skeleton3D.new()
	skeleton.name = "Body"
	for bone in BONES:
		skeleton.add_bone(bone)
	for bone in BONES.size():
		skeleton.set_bone_parent(bone, PARENTS[bone])
		skeleton.set_bone_rest(bone, Transform3D(Basis(Vector3.UP, 0.2), Vector3(0.2, 0, 0)))
	skeleton.reset_bone_poses()
	var player := AnimationPlayer.new()
	player.add_animation_library("moves", library)
	var parts := Node.new()
	parts.add_child(tree)
	for child: Node in [skeleton, player, parts]:
		character.add_child(child)
	stage.add_child(character)
	tree.call("start", player, skeleton, &"moves/walk", "spine")
	return skeleton


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
