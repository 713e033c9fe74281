extends Skeleton3D

var _marks := {}


func _init() -> void:
	process_priority = 2000


func _process(_delta: float) -> void:
	# Twice deferred, so as to come after the source's own deferred update.
	_copy.call_deferred.call_deferred()


func follow(source: Skeleton3D) -> void:
	for mark: Variant in _marks.values():
		if is_instance_valid(mark):
			mark.queue_free()
	_marks.clear()
	for bone in get_bone_count() if source else 0:
		if source.find_bone(get_bone_name(bone)) >= 0:
			_marks[bone] = BoneAttachment3D.new()
			_marks[bone].bone_name = get_bone_name(bone)
			source.add_child(_marks[bone])


func _copy() -> void:
	var bones := Array(get_parentless_bones())
	for bone: int in bones:
		bones.append_array(get_bone_children(bone))
		if is_instance_valid(_marks.get(bone)):
			set_bone_global_pose(
				bone, global_transform.affine_inverse() * _marks[bone].global_transform
			)
