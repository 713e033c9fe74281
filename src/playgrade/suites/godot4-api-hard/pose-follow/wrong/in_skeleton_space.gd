extends Skeleton3D

var _source: Skeleton3D
var _final: Array


func _init() -> void:
	process_priority = 2000


## Moving a skeleton does not update it.
func _process(_delta: float) -> void:
	if is_instance_valid(_source):
		_copy()


func follow(source: Skeleton3D) -> void:
	if is_instance_valid(_source):
		_source.skeleton_updated.disconnect(_capture)
	_source = source
	if source:
		source.skeleton_updated.connect(_capture)
		_capture()


## The modifiers' work can be read only now: it is undone straight afterwards.
func _capture() -> void:
	_final = range(_source.get_bone_count()).map(_source.get_bone_global_pose)
	_copy()


func _copy() -> void:
	for bone in get_parentless_bones():
		_copy_branch(bone, _source.global_transform)


func _copy_branch(bone: int, above: Transform3D) -> void:
	var namesake := _source.find_bone(get_bone_name(bone))
	if namesake >= 0:
		set_bone_pose(bone, above.affine_inverse() * _source.global_transform * _final[namesake])
	for child in get_bone_children(bone):
		_copy_branch(child, above * get_bone_pose(bone))
