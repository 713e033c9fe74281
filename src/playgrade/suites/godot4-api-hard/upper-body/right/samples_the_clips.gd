extends AnimationTree

signal action_finished(clip: StringName)

var _player: AnimationPlayer
var _skeleton: Skeleton3D
var _split: int
var _walk: StringName
var _action: StringName
var _walk_time := 0.0
var _action_time := 0.0


func _process(delta: float) -> void:
	if not _player:
		return
	_skeleton.reset_bone_poses()
	_play(_walk, _walk_time, delta, false)
	_walk_time = fposmod(_walk_time + delta, _player.get_animation(_walk).length)
	if _action:
		_play(_action, _action_time, delta, true)
		_action_time += delta
		if _action_time >= _player.get_animation(_action).length:
			var clip := _action
			_action = &""
			action_finished.emit(clip)


func start(player: AnimationPlayer, skeleton: Skeleton3D, walk: StringName, split: String) -> void:
	_player = player
	_skeleton = skeleton
	_split = skeleton.find_bone(split)
	_walk = walk


func act(clip: StringName) -> void:
	_action = clip
	_action_time = 0.0


func _is_upper(bone: int) -> bool:
	return bone >= 0 and (bone == _split or _is_upper(_skeleton.get_bone_parent(bone)))


func _play(title: StringName, time: float, delta: float, upper_only: bool) -> void:
	var clip := _player.get_animation(title)
	for track in clip.get_track_count():
		var path := clip.track_get_path(track)
		var type := clip.track_get_type(track)
		if type == Animation.TYPE_METHOD:
			var target := _player.get_node(_player.root_node).get_node(path)
			for key in clip.track_get_key_count(track):
				if fposmod(clip.track_get_key_time(track, key) - time, clip.length) < delta:
					target.callv(
						clip.method_track_get_name(track, key),
						clip.method_track_get_params(track, key)
					)
			continue
		var bone := _skeleton.find_bone(path.get_concatenated_subnames())
		if upper_only and not _is_upper(bone):
			continue
		if type == Animation.TYPE_POSITION_3D:
			_skeleton.set_bone_pose_position(bone, clip.position_track_interpolate(track, time))
		else:
			_skeleton.set_bone_pose_rotation(bone, clip.rotation_track_interpolate(track, time))
