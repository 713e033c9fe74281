const BONES: Array[String] = ["hand", "root", "arm", "hips"]
const PARENTS: Array[int] = [2, -1, 3, 1]
const PATHS: Array[String] = [
	"Rig", "Rig/Body:root", "%Body:hips", "Rig/Body:arm", "Rig/Body:hand", "Twin:arm"
]
const TYPES := [Animation.TYPE_POSITION_3D, Animation.TYPE_ROTATION_3D, Animation.TYPE_SCALE_3D]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for number in 18:
		var tracks := []
		var length := rng.randf_range(0.8, 2)
		for path in PATHS:
			for type in 3:
				var keys := []
				for key in 0 if rng.randf() < 0.1 else 3:
					var values := [
						_draw_point(rng, 1),
						Quaternion.from_euler(_draw_point(rng, 0.7)),
						Vector3.ONE * rng.randf_range(0.8, 1.2)
					]
					keys.append([length * (key + rng.randf_range(0.2, 0.8)) / 3, values[type]])
				if rng.randf() < 0.75:
					tracks.append(
						{
							"path": path,
							"type": TYPES[type],
							"keys": keys,
							"enabled": rng.randf() < 0.85
						}
					)
		cases.append(
			{
				"tracks": tracks,
				"length": length,
				"loop": number % 3,
				"scale": rng.randf_range(0.5, 2) if number >= 6 else 1.0,
				"root_motion": number >= 12,
				"poses": range(7).map(func(_index: int) -> Transform3D: return _draw_pose(rng, 1)),
				"times":
				[
					0.0,
					length * rng.randf(),
					length * rng.randf_range(1.05, 1.95),
					length * rng.randf_range(2.05, 2.95)
				]
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://bone_forecast.gd")
	if not _extends(answer, "RefCounted"):
		return "bone_forecast.gd must be a script that extends RefCounted"
	await _ticks(stage, 1)
	var seer: Object = answer.new()
	for case: Dictionary in cases:
		var character := _character(stage, case)
		var player: AnimationPlayer = character.get_node("Parts/Player")
		var skeleton: Skeleton3D = character.get_node("Rig/Body")
		var rig: Node3D = character.get_node("Rig")
		player.play("moves/idle")
		player.advance(0.4)
		for seconds: float in case.times:
			var expected := _played(stage, case, seconds)
			var before := _state(player, skeleton, rig)
			var seen: Variant = seer.call(
				"forecast", player, &"moves/strike", seconds, skeleton, "hand"
			)
			var what := (
				"%.2f s into a %.2f s clip (loop mode %d, motion scale %.1f, root motion %s), "
				% [seconds, case.length, case.loop, case.scale, case.root_motion]
			)
			if not _is_near(seen, expected, 0.009):
				return what + "the bone should be at %s, but was forecast at %s" % [expected, seen]
			await _ticks(stage, 1)
			if _state(player, skeleton, rig) != before:
				return (
					what
					+ (
						"the character should be undisturbed, but its pose or playback "
						+ "changed, or a method was called"
					)
				)
		character.free()
	return passed


static func _state(player: AnimationPlayer, skeleton: Skeleton3D, rig: Node3D) -> Array:
	return [
		player.get_current_animation(),
		player.get_current_animation_position(),
		player.get_root_motion_track(),
		rig.get_transform(),
		rig.get_meta_list(),
		range(BONES.size()).map(skeleton.get_bone_pose)
	]


## The engine itself plays the clip, on a second character.
static func _played(stage: Node2D, case: Dictionary, seconds: float) -> Transform3D:
	var character := _character(stage, case)
	var player: AnimationPlayer = character.get_node("Parts/Player")
	var skeleton: Skeleton3D = character.get_node("Rig/Body")
	player.get_animation_library("moves").remove_animation("idle")
	skeleton.reset_bone_poses()
	player.play("moves/strike")
	player.advance(0)
	for _step in 8:
		player.advance(seconds / 8)
	var pose := skeleton.get_global_transform() * skeleton.get_bone_global_pose(0)
	character.free()
	return pose


static func _character(stage: Node2D, case: Dictionary) -> Node3D:
	var character := Node3D.new()
	character.transform = case.poses[4]
	var rig := _named(character, Node3D.new(), "Rig")
	rig.transform = case.poses[5].scaled_local(Vector3.ONE * 1.1)
	for skeleton: Skeleton3D in [
		_named(rig, Skeleton3D.new(), "Body"), _named(character, Skeleton3D.new(), "Twin")
	]:
		skeleton.owner = character
		skeleton.unique_name_in_owner = true
		skeleton.transform = case.poses[6]
		skeleton.motion_scale = case.scale
		for bone in BONES:
			skeleton.add_bone(bone)
		for bone in BONES.size():
			skeleton.set_bone_parent(bone, PARENTS[bone])
			skeleton.set_bone_rest(bone, case.poses[bone])
			skeleton.set_bone_pose_position(bone, Vector3.ONE)
	var player: AnimationPlayer = _named(
		_named(character, Node.new(), "Parts"), AnimationPlayer.new(), "Player"
	)
	player.root_node = ^"../.."
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	player.root_motion_track = PATHS[1] if case.root_motion else ""
	var library := AnimationLibrary.new()
	library.add_animation("idle", Animation.new())
	library.add_animation("strike", _clip(case))
	player.add_animation_library("moves", library)
	stage.add_child(character)
	return character


static func _named(parent: Node, node: Node, title: String) -> Node:
	node.name = title
	parent.add_child(node)
	return node


static func _clip(case: Dictionary) -> Animation:
	var clip := Animation.new()
	clip.length = case.length
	clip.loop_mode = case.loop
	for track: Dictionary in case.tracks:
		var index := clip.add_track(track.type)
		clip.track_set_path(index, track.path)
		clip.track_set_enabled(index, track.enabled)
		for key: Array in track.keys:
			clip.track_insert_key(index, key[0], key[1])
	var calls := clip.add_track(Animation.TYPE_METHOD)
	clip.track_set_path(calls, "Rig")
	clip.track_insert_key(calls, 0.1, {"method": "set_meta", "args": ["struck", true]})
	return clip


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
