extends RefCounted


func merge(root: Node3D) -> ArrayMesh:
	var groups := {}
	_visit(root, root.global_transform.affine_inverse(), groups)
	var mesh := ArrayMesh.new()
	for material: Material in groups:
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, groups[material])
		mesh.surface_set_material(mesh.get_surface_count() - 1, material)
	return mesh


func _visit(node: Node, inverse: Transform3D, groups: Dictionary) -> void:
	for child in node.get_children():
		_visit(child, inverse, groups)
	if node is MeshInstance3D and node.mesh and node.is_visible_in_tree():
		for surface: int in node.mesh.get_surface_count():
			var kind: int = RenderingServer.mesh_get_surface(node.mesh.get_rid(), surface).primitive
			if kind >= Mesh.PRIMITIVE_TRIANGLES:
				var into: Array = groups.get_or_add(node.get_active_material(surface), _empty())
				_join(
					into,
					node.mesh.surface_get_arrays(surface),
					kind,
					inverse * node.global_transform
				)


func _empty() -> Array:
	var arrays := [
		PackedVector3Array(),
		PackedVector3Array(),
		PackedFloat32Array(),
		PackedColorArray(),
		PackedVector2Array()
	]
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_INDEX] = PackedInt32Array()
	return arrays


func _join(into: Array, from: Array, kind: int, pose: Transform3D) -> void:
	var base: int = into[0].size()
	var mirrored := pose.basis.determinant() < 0
	into[0].append_array(pose * from[0])
	into[4].append_array(from[4])
	for at: int in from[0].size():
		into[1].append((from[1][at] * pose.basis.inverse()).normalized())
		var t := (
			(pose.basis * Vector3(from[2][at * 4], from[2][at * 4 + 1], from[2][at * 4 + 2]))
			. normalized()
		)
		into[2].append_array([t.x, t.y, t.z, from[2][at * 4 + 3] * (-1 if mirrored else 1)])
		into[3].append(from[3][at] if from[3] else Color.WHITE)
	var order: Array = from[Mesh.ARRAY_INDEX] if from[Mesh.ARRAY_INDEX] else range(from[0].size())
	var stride := 3 if kind == Mesh.PRIMITIVE_TRIANGLES else 1
	for at in range(2, order.size(), stride):
		for back: int in [2, 0, 1] if mirrored != (stride == 1 and at % 2 == 1) else [2, 1, 0]:
			into[Mesh.ARRAY_INDEX].append(base + order[at - back])
