extends RefCounted


func forecast(
	player: AnimationPlayer, clip: StringName, seconds: float, skeleton: Skeleton3D, bone: String
) -> Transform3D:
	var root := player.get_node(player.root_node)
	var copy := root.duplicate(0)
	root.add_sibling(copy)
	var double: Skeleton3D = copy.get_node(root.get_path_to(skeleton))
	double.reset_bone_poses()
	var animation: Animation = player.get_animation(clip).duplicate()
	var stand_in := AnimationPlayer.new()
	for track in animation.get_track_count():
		var path := animation.track_get_path(track)
		var plain := str(root.get_path_to(root.get_node(path)))
		animation.track_set_path(
			track, plain + ":" + path.get_subname(0) if path.get_subname_count() else plain
		)
		if path == player.root_motion_track:
			stand_in.root_motion_track = animation.track_get_path(track)
		if animation.track_get_type(track) == Animation.TYPE_METHOD:
			animation.track_set_enabled(track, false)
	var library := AnimationLibrary.new()
	library.add_animation("clip", animation)
	stand_in.add_animation_library("", library)
	copy.add_child(stand_in)
	stand_in.play("clip")
	stand_in.advance(0)
	for _step in 20:
		stand_in.advance(seconds / 20)
	var pose := double.global_transform * double.get_bone_global_pose(double.find_bone(bone))
	copy.free()
	return pose
