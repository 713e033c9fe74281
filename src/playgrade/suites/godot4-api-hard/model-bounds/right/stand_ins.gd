extends RefCounted


func measure(model: Node3D) -> AABB:
	var points := _points(model)
	var box := AABB(points[0], Vector3.ZERO) if points else AABB()
	for point in points:
		box = box.expand(point)
	return box


func _points(model: Node3D) -> PackedVector3Array:
	var parent: Node = model.get_parent() if model.is_inside_tree() else Engine.get_main_loop().root
	return _stand_in(model, parent)


func _vertices(mesh: Mesh) -> PackedVector3Array:
	var points := PackedVector3Array()
	for surface in mesh.get_surface_count() if mesh else 0:
		points.append_array(mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX])
	return points


func _stand_in(node: Node, parent: Node) -> PackedVector3Array:
	var copy := Node3D.new() if node is Node3D else Node.new()
	if node is Node3D:
		copy.top_level = node.top_level
		copy.transform = node.transform
		copy.visible = node.visible
		copy.set_disable_scale(node.is_scale_disabled())
	parent.add_child(copy)
	var points := PackedVector3Array()
	if node is MeshInstance3D and copy.is_visible_in_tree():
		points = copy.global_transform * _vertices(node.mesh)
	for child in node.get_children(true):
		points.append_array(_stand_in(child, copy))
	copy.free()
	return points
