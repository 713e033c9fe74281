extends RefCounted


func measure(model: Node3D) -> AABB:
	var points := _points(model)
	var box := AABB(points[0], Vector3.ZERO) if points else AABB()
	for point in points:
		box = box.expand(point)
	return box


func _points(model: Node3D) -> PackedVector3Array:
	var points := PackedVector3Array()
	var pending: Array[Node] = [model]
	while pending:
		var node: Node = pending.pop_back()
		pending.append_array(node.get_children(true))
		if node is MeshInstance3D and _shows(node):
			points.append_array(_pose(node) * _vertices(node.mesh))
	return points


func _vertices(mesh: Mesh) -> PackedVector3Array:
	var points := PackedVector3Array()
	for surface in mesh.get_surface_count() if mesh else 0:
		points.append_array(mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX])
	return points


func _shows(node: Node) -> bool:
	return node is not Node3D or (node.visible and _shows(node.get_parent()))


func _pose(node: Node3D) -> Transform3D:
	var pose := node.transform
	if node.get_parent() is Node3D and not node.top_level:
		pose = _pose(node.get_parent()) * pose
	return pose.orthonormalized() if node.is_scale_disabled() else pose
