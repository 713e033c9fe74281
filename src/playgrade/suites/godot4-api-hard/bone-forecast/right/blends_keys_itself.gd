extends RefCounted


func forecast(
	player: AnimationPlayer, clip: StringName, seconds: float, skeleton: Skeleton3D, bone: String
) -> Transform3D:
	var animation := player.get_animation(clip)
	var time := _wrapped(animation, seconds)
	var pose := Transform3D()
	var index := skeleton.find_bone(bone)
	while index >= 0:
		var tracks := _tracks(player, animation, skeleton, skeleton.get_bone_name(index))
		pose = (
			_sample(animation, tracks, time, skeleton.get_bone_rest(index), skeleton.motion_scale)
			* pose
		)
		index = skeleton.get_bone_parent(index)
	var node: Node3D = skeleton
	while node:
		pose = (
			_sample(animation, _tracks(player, animation, node, ""), time, node.transform, 1.0)
			* pose
		)
		node = null if node.top_level else node.get_parent() as Node3D
	return pose


func _wrapped(animation: Animation, seconds: float) -> float:
	match animation.loop_mode:
		Animation.LOOP_LINEAR:
			return fposmod(seconds, animation.length)
		Animation.LOOP_PINGPONG:
			return pingpong(seconds, animation.length)
	return minf(seconds, animation.length)


func _tracks(player: AnimationPlayer, animation: Animation, node: Node, bone: String) -> Array[int]:
	var found: Array[int] = []
	var root := player.get_node(player.root_node)
	for track in animation.get_track_count():
		var path := animation.track_get_path(track)
		if path == player.root_motion_track or not animation.track_is_enabled(track):
			continue
		if root.get_node_or_null(path) == node and path.get_concatenated_subnames() == bone:
			found.append(track)
	return found


func _sample(
	animation: Animation, tracks: Array[int], time: float, rest: Transform3D, motion_scale: float
) -> Transform3D:
	var parts := {
		Animation.TYPE_POSITION_3D: rest.origin / motion_scale,
		Animation.TYPE_ROTATION_3D: rest.basis.get_rotation_quaternion(),
		Animation.TYPE_SCALE_3D: rest.basis.get_scale()
	}
	for track in tracks:
		var count := animation.track_get_key_count(track)
		var type := animation.track_get_type(track)
		if count == 0 and not animation.track_get_path(track).get_concatenated_subnames():
			parts[type] = [null, Vector3.ZERO, Quaternion(), Vector3.ONE][type]
		if count == 0 or type not in parts:
			continue
		var values := Animation.new()
		values.length = animation.length
		values.loop_mode = animation.loop_mode
		values.add_track(Animation.TYPE_VALUE)
		values.track_set_interpolation_type(0, animation.track_get_interpolation_type(track))
		for key in count:
			values.track_insert_key(
				0,
				animation.track_get_key_time(track, key),
				animation.track_get_key_value(track, key)
			)
		parts[type] = values.value_track_interpolate(0, time)
	var basis := (
		Basis(parts[Animation.TYPE_ROTATION_3D] as Quaternion)
		* Basis.from_scale(parts[Animation.TYPE_SCALE_3D])
	)
	return Transform3D(basis, parts[Animation.TYPE_POSITION_3D] * motion_scale)
