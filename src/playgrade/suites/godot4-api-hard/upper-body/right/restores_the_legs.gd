extends AnimationTree

signal action_finished(clip: StringName)

var _skeleton: Skeleton3D
var _upper: Array[int]
var _source: AnimationPlayer
var _walker: AnimationPlayer
var _actor: AnimationPlayer


func _process(delta: float) -> void:
	if not _walker:
		return
	_skeleton.reset_bone_poses()
	_walker.advance(delta)
	if _actor:
		var poses := range(_skeleton.get_bone_count()).map(_skeleton.get_bone_pose)
		_actor.advance(delta)
		for bone in poses.size():
			if bone not in _upper:
				_skeleton.set_bone_pose(bone, poses[bone])


func start(player: AnimationPlayer, skeleton: Skeleton3D, walk: StringName, split: String) -> void:
	_source = player
	_skeleton = skeleton
	_upper = [skeleton.find_bone(split)]
	for bone in _upper:
		_upper.append_array(skeleton.get_bone_children(bone))
	_walker = _solo(walk)


func act(clip: StringName) -> void:
	if _actor:
		_actor.queue_free()
	_actor = _solo(clip)
	_actor.animation_finished.connect(_end.bind(clip).unbind(1))


func _end(clip: StringName) -> void:
	_actor.queue_free()
	_actor = null
	action_finished.emit(clip)


func _solo(clip: StringName) -> AnimationPlayer:
	var library := AnimationLibrary.new()
	library.add_animation("only", _source.get_animation(clip))
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	player.callback_mode_process = ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	player.root_node = _source.get_node(_source.root_node).get_path()
	add_child(player)
	player.play("only")
	return player
