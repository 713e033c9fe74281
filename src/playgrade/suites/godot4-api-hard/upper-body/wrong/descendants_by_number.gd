extends AnimationTree

signal action_finished(clip: StringName)

var _skeleton: Skeleton3D
var _split: int
var _action: StringName
## A filter would take a bone's position and rotation together, so a second mixer writes on top.
var _overlay := AnimationPlayer.new()
var _library := AnimationLibrary.new()


func _init() -> void:
	add_child(_overlay)
	_overlay.add_animation_library("", _library)
	_overlay.animation_finished.connect(
		func(_name: StringName) -> void: action_finished.emit(_action)
	)


func start(player: AnimationPlayer, skeleton: Skeleton3D, walk: StringName, split: String) -> void:
	_skeleton = skeleton
	_split = skeleton.find_bone(split)
	var legs := AnimationNodeAnimation.new()
	legs.animation = walk
	tree_root = legs
	anim_player = get_path_to(player)
	_overlay.root_node = _overlay.get_path_to(player.get_node(player.root_node))


func act(clip: StringName) -> void:
	_action = clip
	var upper: Animation = get_node(anim_player).get_animation(clip).duplicate()
	for track in range(upper.get_track_count() - 1, -1, -1):
		var bone := upper.track_get_path(track).get_concatenated_subnames()
		if bone and not _is_upper(_skeleton.find_bone(bone)):
			upper.remove_track(track)
	_overlay.stop(true)
	_library.add_animation("action", upper)
	_overlay.play("action")


func _is_upper(bone: int) -> bool:
	return bone >= 0 and bone >= _split
