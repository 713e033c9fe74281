const SOURCE_BONES := {"hips": "", "spine": "hips", "neck": "spine", "head": "neck"}
const OWN_BONES := {
	"head": "collar", "plume": "head", "collar": "spine", "hips": "", "spine": "hips"
}
const MODIFIER := """extends SkeletonModifier3D
signal ran
func _process_modification():
	get_skeleton().set_bone_pose_rotation(1, get_meta("turn"))
	ran.emit()
"""
const DRIVER := """extends Node
signal due
func _process(_delta):
	due.emit()
"""
## What happens in each phase, for 6 frames.
const PHASES: Array[String] = [
	"follow a still source",
	"pose early",
	"pose late",
	"move the source",
	"move the armour",
	"pose and move",
	"rest",
	"follow another",
	"pose late",
	"stop",
	"follow a still source",
	"free"
]


## Each case is one armour, and the poses that are used up as it runs.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return range(4).map(
		func(_case: int) -> Array:
			return range(200).map(func(_index: int) -> Transform3D: return _draw_pose(rng, 1))
	)


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://pose_follow.gd")
	if not _extends(answer, "Skeleton3D"):
		return "pose_follow.gd must be a script that extends Skeleton3D"
	await _ticks(stage, 1)
	for number in cases.size():
		var poses: Array = cases[number]
		var world := Node3D.new()
		stage.add_child(world)
		var own: Skeleton3D = answer.new()
		var sources: Array[Skeleton3D] = [Skeleton3D.new(), Skeleton3D.new()]
		var drawn := {}
		var runs := []
		for skeleton: Skeleton3D in [own] + sources if number % 2 else sources + [own]:
			_build(world, skeleton, OWN_BONES if skeleton == own else SOURCE_BONES, poses, drawn)
			if skeleton != own and number < 3:
				_add_modifier(skeleton, poses.pop_back(), runs)
		var loose := [own.get_bone_pose(1), own.get_bone_pose(2)]
		var drivers := [_add_driver(world, -1000), _add_driver(world, 1000)]
		var source := sources[0]
		for _frame in 4:
			await stage.get_tree().process_frame
		for phase in PHASES:
			if phase.begins_with("follow"):
				source = sources[1 if "another" in phase else 0]
			if phase.begins_with("follow") or phase == "stop":
				own.call("follow", null if phase == "stop" else source)
			if phase == "free":
				source.free()
			var held := []
			for frame in 6:
				var pose: Transform3D = poses.pop_back()
				if phase != "free":
					drivers[0 if "early" in phase else 1].connect(
						"due", _disturb.bind(phase, own, source, sources[0], pose), CONNECT_ONE_SHOT
					)
				runs.clear()
				await stage.get_tree().process_frame
				var problem := ""
				if phase in ["stop", "free"]:
					if frame > 1 and held != drawn[own]:
						problem = "the armour should be still, but moved"
					held = drawn[own]
				elif frame > 0 or not phase.begins_with("follow"):
					problem = _judge(own, source, drawn, loose)
					if runs.count(source) > 1:
						problem = (
							"the source's modifier should run at most once, but ran %d times"
							% runs.count(source)
						)
				if problem:
					return (
						'armour %d, frame %d of the step "%s": %s'
						% [number + 1, frame + 1, phase, problem]
					)
		world.free()
	return passed


static func _disturb(
	phase: String, own: Skeleton3D, source: Skeleton3D, first: Skeleton3D, pose: Transform3D
) -> void:
	if "pose" in phase or phase == "stop":
		source.set_bone_pose(0, pose)
		source.set_bone_pose(3, pose.inverse())
	if phase == "follow another":
		first.set_bone_pose(2, pose)
	if "move" in phase or phase == "stop":
		(own if "armour" in phase else source).set_transform(pose)


static func _judge(own: Skeleton3D, source: Skeleton3D, drawn: Dictionary, loose: Array) -> String:
	var mine: Array = drawn[own]
	for bone in OWN_BONES.size():
		var title: String = OWN_BONES.keys()[bone]
		var seen: Transform3D = own.get_global_transform() * mine[bone]
		var expected := Transform3D()
		if title in SOURCE_BONES:
			expected = (
				source.get_global_transform() * drawn[source][SOURCE_BONES.keys().find(title)]
			)
		else:
			expected = (
				own.get_global_transform()
				* mine[OWN_BONES.keys().find(OWN_BONES[title])]
				* loose[bone - 1]
			)
		if not _is_near(seen, expected, 0.009):
			return '"%s" should be drawn at %s, but is at %s' % [title, expected, seen]
	for child in source.get_children():
		if (
			child.has_meta("turn")
			and (
				not child.is_active()
				or child.get_influence() != 0.5
				or not _is_near(source.get_bone_pose(1), source.get_bone_rest(1), 0.001)
			)
		):
			return "the source and its modifier should be left alone, but were changed"
	return ""


## A skeleton is drawn as it stands when it announces its update; afterwards modifiers are undone.
static func _build(
	world: Node3D, skeleton: Skeleton3D, bones: Dictionary, poses: Array, drawn: Dictionary
) -> void:
	for bone: String in bones:
		skeleton.add_bone(bone)
	for bone in bones.size():
		skeleton.set_bone_parent(bone, bones.keys().find(bones.values()[bone]))
		skeleton.set_bone_rest(bone, poses.pop_back())
	skeleton.reset_bone_poses()
	if bones == OWN_BONES:
		skeleton.set_bone_pose(2, poses.pop_back())
	skeleton.set_transform(poses.pop_back())
	skeleton.skeleton_updated.connect(
		func() -> void: drawn[skeleton] = range(bones.size()).map(skeleton.get_bone_global_pose)
	)
	world.add_child(skeleton)


static func _add_modifier(skeleton: Skeleton3D, pose: Transform3D, runs: Array) -> void:
	var modifier: SkeletonModifier3D = _make(MODIFIER)
	modifier.influence = 0.5
	modifier.set_meta("turn", pose.basis.get_rotation_quaternion())
	modifier.connect("ran", func() -> void: runs.append(skeleton))
	skeleton.add_child(modifier)


static func _add_driver(world: Node3D, priority: int) -> Node:
	var driver := _make(DRIVER)
	driver.process_priority = priority
	world.add_child(driver)
	return driver


static func _make(source: String) -> Node:
	var script := GDScript.new()
	script.source_code = source
	script.reload()
	return script.new()


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame


static func _draw_point(rng: RandomNumberGenerator, reach: float) -> Vector3:
	return Vector3(rng.randf_range(-1, 1), rng.randf_range(-1, 1), rng.randf_range(-1, 1)) * reach


static func _draw_pose(rng: RandomNumberGenerator, reach: float) -> Transform3D:
	return Transform3D(Basis.from_euler(_draw_point(rng, PI)), _draw_point(rng, reach))


static func _is_near(seen: Variant, expected: Transform3D, tolerance: float) -> bool:
	if seen is not Transform3D:
		return false
	for axis in 3:
		if not seen.basis[axis].distance_to(expected.basis[axis]) <= tolerance:
			return false
	return seen.origin.distance_to(expected.origin) <= tolerance

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
