extends RefCounted
## Predicts a bone's world transform by posing a private stand-in of the
## character, so that the real one is only ever read.

const POSE_TRACKS = [
	Animation.TYPE_POSITION_3D, Animation.TYPE_ROTATION_3D, Animation.TYPE_SCALE_3D,
]


func forecast(player: AnimationPlayer, clip: StringName, seconds: float, skeleton: Skeleton3D, bone: String) -> Transform3D:
	var bone_index := skeleton.find_bone(bone)
	if bone_index < 0:
		push_error("The skeleton has no bone named '%s'." % bone)
		return skeleton.global_transform

	var stage := Node.new()
	var doubles := {}
	var skeleton_double := _double_of(skeleton, stage, doubles) as Skeleton3D
	skeleton_double.reset_bone_poses()
	if player.has_animation(clip):
		_play(player, clip, seconds, stage, doubles)
	else:
		push_error("The player has no clip named '%s'." % clip)
	var result := _world_transform(skeleton, doubles) * _bone_transform(skeleton, bone_index, doubles)
	stage.free()
	return result


func _play(player: AnimationPlayer, clip: StringName, seconds: float, stage: Node, doubles: Dictionary) -> void:
	var root := player.get_node_or_null(player.root_node)
	if root == null:
		return
	var mixer := AnimationPlayer.new()
	mixer.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	mixer.deterministic = player.deterministic
	stage.add_child(mixer)

	# The clip is reduced to one still frame. The other clips' tracks are kept,
	# without keys, as they decide which channels the mixer writes.
	var still := Animation.new()
	var others := Animation.new()
	var seen := {}
	for clip_name in player.get_animation_list():
		var source := player.get_animation(clip_name)
		var is_played := String(clip_name) == String(clip)
		var time := _clip_time(source, seconds)
		for track in source.get_track_count():
			var type := source.track_get_type(track)
			if not POSE_TRACKS.has(type) or not source.track_is_enabled(track):
				continue
			var path := source.track_get_path(track)
			if path.is_empty():
				continue
			if not is_played:
				var key := "%d %s" % [type, path]
				if seen.has(key):
					continue
				seen[key] = true
			var target := root.get_node_or_null(path) as Node3D
			if target == null:
				continue
			var mapped := String(_double_of(target, stage, doubles).name)
			if target is Skeleton3D and path.get_subname_count() == 1:
				mapped += ":" + String(path.get_subname(0))
			if path == player.root_motion_track:
				mixer.root_motion_track = NodePath(mapped)
			var copy := still if is_played else others
			var index := copy.add_track(type)
			copy.track_set_path(index, NodePath(mapped))
			if is_played and source.track_get_key_count(track) > 0:
				if source.track_get_key_time(track, 0) <= source.length + 0.00001:
					copy.track_insert_key(index, 0.0, _sample(source, track, time))

	var library := AnimationLibrary.new()
	library.add_animation(&"still", still)
	library.add_animation(&"others", others)
	mixer.add_animation_library(&"", library)
	mixer.play(&"still")
	mixer.advance(0.0)


func _clip_time(animation: Animation, seconds: float) -> float:
	if animation.length <= 0.0:
		return 0.0
	match animation.loop_mode:
		Animation.LOOP_LINEAR:
			return fposmod(seconds, animation.length)
		Animation.LOOP_PINGPONG:
			return pingpong(seconds, animation.length)
	return minf(seconds, animation.length)


func _sample(animation: Animation, track: int, time: float) -> Variant:
	match animation.track_get_type(track):
		Animation.TYPE_POSITION_3D:
			return animation.position_track_interpolate(track, time)
		Animation.TYPE_ROTATION_3D:
			return animation.rotation_track_interpolate(track, time)
	return animation.scale_track_interpolate(track, time)


func _double_of(node: Node3D, stage: Node, doubles: Dictionary) -> Node3D:
	if doubles.has(node):
		return doubles[node]
	var copy: Node3D
	var skeleton := node as Skeleton3D
	if skeleton != null:
		var bones := Skeleton3D.new()
		bones.motion_scale = skeleton.motion_scale
		for i in skeleton.get_bone_count():
			bones.add_bone(skeleton.get_bone_name(i))
			bones.set_bone_rest(i, skeleton.get_bone_rest(i))
			bones.set_bone_pose_position(i, skeleton.get_bone_pose_position(i))
			bones.set_bone_pose_rotation(i, skeleton.get_bone_pose_rotation(i))
			bones.set_bone_pose_scale(i, skeleton.get_bone_pose_scale(i))
		copy = bones
	else:
		copy = Node3D.new()
	copy.name = "N%d_" % doubles.size()
	copy.rotation_order = node.rotation_order
	copy.position = node.position
	copy.rotation = node.rotation
	copy.scale = node.scale
	if not copy.transform.is_equal_approx(node.transform):
		copy.transform = node.transform # It is sheared.
	stage.add_child(copy)
	doubles[node] = copy
	return copy


func _world_transform(node: Node3D, doubles: Dictionary) -> Transform3D:
	var posed: Node3D = doubles.get(node, node)
	var result := posed.transform
	var parent := node.get_parent_node_3d()
	var attachment := node as BoneAttachment3D
	if attachment != null and parent is Skeleton3D and doubles.has(parent):
		if attachment.bone_idx >= 0 and not attachment.override_pose and not attachment.use_external_skeleton:
			result = _bone_transform(parent as Skeleton3D, attachment.bone_idx, doubles)
	if parent != null and not node.top_level:
		result = _world_transform(parent, doubles) * result
	if node.is_scale_disabled():
		result.basis = result.basis.orthonormalized()
	return result


func _bone_transform(skeleton: Skeleton3D, bone: int, doubles: Dictionary) -> Transform3D:
	var posed: Skeleton3D = doubles[skeleton]
	var result := Transform3D.IDENTITY
	while bone >= 0:
		if skeleton.is_bone_enabled(bone) and not skeleton.show_rest_only:
			result = posed.get_bone_pose(bone) * result
		else:
			result = skeleton.get_bone_rest(bone) * result
		bone = skeleton.get_bone_parent(bone)
	return result
