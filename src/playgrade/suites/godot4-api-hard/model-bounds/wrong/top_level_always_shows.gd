extends RefCounted


func measure(model: Node3D) -> AABB:
	var points := _points(model)
	var box := AABB(points[0], Vector3.ZERO) if points else AABB()
	for point in points:
		box = box.expand(point)
	return box


func _points(model: Node3D) -> PackedVector3Array:
	var above := model.get_parent() as Node3D
	if above:
		return _gather(model, above.global_transform, above.is_visible_in_tree())
	return _gather(model, Transform3D(), true)


func _gather(node: Node, pose: Transform3D, shown: bool) -> PackedVector3Array:
	var points := PackedVector3Array()
	if node is Node3D:
		pose = node.transform if node.top_level else pose * node.transform
		if node.is_scale_disabled():
			pose = pose.orthonormalized()
		shown = (shown or node.top_level) and node.visible
	else:
		pose = Transform3D()
		shown = true
	if shown and node is MeshInstance3D:
		points = pose * _vertices(node.mesh)
	for child in node.get_children(true):
		points.append_array(_gather(child, pose, shown))
	return points


func _vertices(mesh: Mesh) -> PackedVector3Array:
	var points := PackedVector3Array()
	for surface in mesh.get_surface_count() if mesh else 0:
		points.append_array(mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX])
	return points
