extends RefCounted
## Merges the meshes drawn in a branch into one surface per material.


class Batch:
	var material: Material
	var vertices := PackedVector3Array()
	var normals := PackedVector3Array()
	var tangents := PackedFloat32Array()
	var uvs := PackedVector2Array()
	var uv2s := PackedVector2Array()
	var colors := PackedColorArray()
	var indices := PackedInt32Array()
	var has_uv2s := false
	var has_colors := false

	func add(arrays: Array, triangles: PackedInt32Array, xform: Transform3D) -> void:
		var points: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		var first := vertices.size()
		var count := points.size()
		var mirrored := xform.basis.determinant() < 0.0
		vertices.append_array(xform * points)

		if arrays[Mesh.ARRAY_NORMAL] != null:
			var normal_basis := xform.basis.inverse().transposed()
			for normal: Vector3 in arrays[Mesh.ARRAY_NORMAL]:
				normals.append((normal_basis * normal).normalized())
		while normals.size() < first + count:
			normals.append(Vector3.UP)

		if arrays[Mesh.ARRAY_TANGENT] != null:
			var source: PackedFloat32Array = arrays[Mesh.ARRAY_TANGENT]
			for i in range(0, source.size(), 4):
				var tangent := (xform.basis * Vector3(source[i], source[i + 1], source[i + 2])).normalized()
				tangents.append(tangent.x)
				tangents.append(tangent.y)
				tangents.append(tangent.z)
				tangents.append(-source[i + 3] if mirrored else source[i + 3])
		while tangents.size() < (first + count) * 4:
			tangents.append_array(PackedFloat32Array([1.0, 0.0, 0.0, 1.0]))

		if arrays[Mesh.ARRAY_TEX_UV] != null:
			uvs.append_array(arrays[Mesh.ARRAY_TEX_UV])
		while uvs.size() < first + count:
			uvs.append(Vector2.ZERO)

		if arrays[Mesh.ARRAY_TEX_UV2] != null:
			has_uv2s = true
			uv2s.append_array(arrays[Mesh.ARRAY_TEX_UV2])
		while uv2s.size() < first + count:
			uv2s.append(Vector2.ZERO)

		if arrays[Mesh.ARRAY_COLOR] != null:
			has_colors = true
			colors.append_array(arrays[Mesh.ARRAY_COLOR])
		while colors.size() < first + count:
			colors.append(Color.WHITE)

		# The renderer reverses the culling of mirrored instances.
		var second := 2 if mirrored else 1
		for i in range(0, triangles.size() - 2, 3):
			indices.append(first + triangles[i])
			indices.append(first + triangles[i + second])
			indices.append(first + triangles[i + 3 - second])

	func commit(mesh: ArrayMesh) -> void:
		var arrays := []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = vertices
		arrays[Mesh.ARRAY_NORMAL] = normals
		arrays[Mesh.ARRAY_TANGENT] = tangents
		arrays[Mesh.ARRAY_TEX_UV] = uvs
		arrays[Mesh.ARRAY_INDEX] = indices
		if has_uv2s:
			arrays[Mesh.ARRAY_TEX_UV2] = uv2s
		if has_colors:
			arrays[Mesh.ARRAY_COLOR] = colors
		var surface := mesh.get_surface_count()
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
		mesh.surface_set_material(surface, material)


func merge(root: Node3D) -> ArrayMesh:
	var batches := {}
	_gather(root, root.get_world_3d(), root.global_transform.affine_inverse(), batches)
	var merged := ArrayMesh.new()
	for batch: Batch in batches.values():
		batch.commit(merged)
	return merged


func _gather(node: Node, world: World3D, to_root: Transform3D, batches: Dictionary) -> void:
	var instance := node as MeshInstance3D
	if instance != null and _is_drawn(instance, world):
		for surface in instance.mesh.get_surface_count():
			_add_surface(instance, surface, to_root * instance.global_transform, batches)
	# Hidden nodes are searched too: a plain Node beneath one restarts visibility.
	for child in node.get_children(true):
		_gather(child, world, to_root, batches)


func _is_drawn(instance: MeshInstance3D, world: World3D) -> bool:
	return (
		instance.mesh != null
		and instance.is_visible_in_tree()
		and instance.layers != 0
		and instance.cast_shadow != GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
		and instance.get_world_3d() == world
	)


func _add_surface(instance: MeshInstance3D, surface: int, xform: Transform3D, batches: Dictionary) -> void:
	var primitive := _primitive_of(instance.mesh, surface)
	if primitive != Mesh.PRIMITIVE_TRIANGLES and primitive != Mesh.PRIMITIVE_TRIANGLE_STRIP:
		return
	var arrays := instance.mesh.surface_get_arrays(surface)
	if arrays.is_empty() or typeof(arrays[Mesh.ARRAY_VERTEX]) != TYPE_PACKED_VECTOR3_ARRAY:
		return
	var triangles := _triangles_of(arrays, primitive)
	if triangles.size() < 3:
		return
	var material := instance.get_active_material(surface)
	var key: int = material.get_instance_id() if material != null else 0
	if not batches.has(key):
		batches[key] = Batch.new()
	var batch: Batch = batches[key]
	batch.material = material
	batch.add(arrays, triangles, xform)


func _primitive_of(mesh: Mesh, surface: int) -> int:
	if mesh is ArrayMesh:
		return (mesh as ArrayMesh).surface_get_primitive_type(surface)
	if mesh is PointMesh:
		return Mesh.PRIMITIVE_POINTS
	# Built-in shapes do not tell their primitive type, and trails may be strips.
	var data := RenderingServer.mesh_get_surface(mesh.get_rid(), surface)
	return data.get("primitive", Mesh.PRIMITIVE_TRIANGLES)


func _triangles_of(arrays: Array, primitive: int) -> PackedInt32Array:
	var order := PackedInt32Array()
	if arrays[Mesh.ARRAY_INDEX] != null:
		order = arrays[Mesh.ARRAY_INDEX]
	if order.is_empty():
		order = PackedInt32Array(range(arrays[Mesh.ARRAY_VERTEX].size()))
	if primitive == Mesh.PRIMITIVE_TRIANGLES:
		return order
	var triangles := PackedInt32Array()
	for i in range(order.size() - 2):
		var a := order[i + i % 2]
		var b := order[i + 1 - i % 2]
		var c := order[i + 2]
		if a != b and b != c and a != c:
			triangles.append(a)
			triangles.append(b)
			triangles.append(c)
	return triangles
