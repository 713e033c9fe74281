extends RefCounted


func merge(root: Node3D) -> ArrayMesh:
	var tools := {}
	for node: Node in [root] + root.find_children("*", "MeshInstance3D", true, false):
		if node is not MeshInstance3D or not node.mesh or not node.is_visible_in_tree():
			continue
		var pose: Transform3D = root.global_transform.affine_inverse() * node.global_transform
		for surface: int in node.mesh.get_surface_count():
			var primitive := Mesh.PRIMITIVE_TRIANGLES
			if node.mesh is ArrayMesh:
				primitive = node.mesh.surface_get_primitive_type(surface)
			if primitive < Mesh.PRIMITIVE_TRIANGLES:
				continue
			var material: Material = node.mesh.surface_get_material(surface)
			if material not in tools:
				tools[material] = SurfaceTool.new()
				tools[material].begin(Mesh.PRIMITIVE_TRIANGLES)
				tools[material].set_material(material)
			var strip := primitive == Mesh.PRIMITIVE_TRIANGLE_STRIP
			_append(tools[material], node.mesh.surface_get_arrays(surface), strip, pose)
	var mesh := ArrayMesh.new()
	for tool: SurfaceTool in tools.values():
		tool.commit(mesh)
	return mesh


func _append(tool: SurfaceTool, arrays: Array, strip: bool, pose: Transform3D) -> void:
	var side := signf(pose.basis.determinant())
	var normals := pose.basis.inverse().transposed()
	var indices := range(arrays[Mesh.ARRAY_VERTEX].size())
	if arrays[Mesh.ARRAY_INDEX]:
		indices = Array(arrays[Mesh.ARRAY_INDEX])
	for first in range(0, indices.size() - 2, 1 if strip else 3):
		var corners := indices.slice(first, first + 3)
		if (side < 0) != (strip and first % 2 == 1):
			corners.reverse()
		for at: int in corners:
			var t: PackedFloat32Array = arrays[Mesh.ARRAY_TANGENT].slice(at * 4, at * 4 + 4)
			tool.set_tangent(
				Plane((pose.basis * Vector3(t[0], t[1], t[2])).normalized(), t[3] * side)
			)
			tool.set_normal((normals * arrays[Mesh.ARRAY_NORMAL][at]).normalized())
			tool.set_uv(arrays[Mesh.ARRAY_TEX_UV][at])
			tool.set_color(
				arrays[Mesh.ARRAY_COLOR][at] if arrays[Mesh.ARRAY_COLOR] else Color.WHITE
			)
			tool.add_vertex(pose * arrays[Mesh.ARRAY_VERTEX][at])
