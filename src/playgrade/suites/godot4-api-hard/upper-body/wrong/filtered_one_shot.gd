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
	var graph := AnimationNodeBlendTree.new()
	graph.add_node("walk", AnimationNodeAnimation.new())
	graph.add_node("action", AnimationNodeAnimation.new())
	graph.add_node("shot", AnimationNodeOneShot.new())
	graph.get_node("walk").animation = walk
	graph.get_node("action").animation = walk
	graph.connect_node("shot", 0, "walk")
	graph.connect_node("shot", 1, "action")
	graph.connect_node("output", 0, "shot")
	tree_root = graph
	anim_player = get_path_to(player)
	animation_finished.connect(action_finished.emit)


func act(clip: StringName) -> void:
	var shot: AnimationNodeOneShot = tree_root.get_node("shot")
	shot.filter_enabled = true
	shot.filters = []
	var animation := get_animation(clip)
	for track in animation.get_track_count():
		var bone := animation.track_get_path(track).get_concatenated_subnames()
		shot.set_filter_path(
			animation.track_get_path(track), not bone or _is_upper(_skeleton.find_bone(bone))
		)
	tree_root.get_node("action").animation = clip
	set("parameters/shot/request", AnimationNodeOneShot.ONE_SHOT_REQUEST_FIRE)


func _is_upper(bone: int) -> bool:
	return bone >= 0 and (bone == _split or _is_upper(_skeleton.get_bone_parent(bone)))
