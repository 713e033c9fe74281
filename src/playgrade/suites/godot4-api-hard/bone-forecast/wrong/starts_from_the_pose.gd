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
			_sample(animation, tracks, time, skeleton.get_bone_pose(index), skeleton.motion_scale)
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
	var position := rest.origin
	var rotation := rest.basis.get_rotation_quaternion()
	var scale := rest.basis.get_scale()
	for track in tracks:
		var keyed := animation.track_get_key_count(track) > 0
		if not keyed and animation.track_get_path(track).get_subname_count() > 0:
			continue
		# An empty track leaves a bone at rest, but resets a node.
		match animation.track_get_type(track):
			Animation.TYPE_POSITION_3D:
				position = (
					animation.position_track_interpolate(track, time) * motion_scale
					if keyed
					else Vector3.ZERO
				)
			Animation.TYPE_ROTATION_3D:
				rotation = (
					animation.rotation_track_interpolate(track, time) if keyed else Quaternion()
				)
			Animation.TYPE_SCALE_3D:
				scale = animation.scale_track_interpolate(track, time) if keyed else Vector3.ONE
	return Transform3D(Basis(rotation) * Basis.from_scale(scale), position)
