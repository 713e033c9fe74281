extends RefCounted


static func split(source: MultiMesh, size: float) -> Dictionary:
	var chunks := {}
	var data := Array(RenderingServer.multimesh_get_buffer(source.get_rid()))
	var solid := source.transform_format == MultiMesh.TRANSFORM_3D
	data.reverse()
	for index in source.instance_count:
		if index == source.visible_instance_count:
			break
		var x := _take(data)
		var y := _take(data)
		var z := _take(data) if solid else Vector4.ZERO
		var corner := (Vector2(x.w, z.w if solid else y.w) / size).floor()
		x.w -= corner.x * size
		if solid:
			z.w -= corner.y * size
		else:
			y.w -= corner.y * size
		var quads := [x, y, z] if solid else [x, y]
		quads.append(_take(data) if source.use_colors else Vector4.ONE)
		if source.use_custom_data:
			quads.append(_take(data))
		var chunk: MultiMesh = chunks.get_or_add(Vector2i(corner), MultiMesh.new())
		var box := Transform3D(_transposed(x, y, z)) * source.mesh.get_aabb()
		var floats := chunk.buffer
		if chunk.instance_count == 0:
			chunk.transform_format = source.transform_format
			chunk.use_custom_data = source.use_custom_data
			chunk.use_colors = true
			chunk.mesh = source.mesh
			chunk.custom_aabb = box
		for quad: Vector4 in quads:
			floats.append_array([quad.x, quad.y, quad.z, quad.w])
		chunk.instance_count += 1
		chunk.custom_aabb = box.merge(chunk.custom_aabb)
		chunk.buffer = floats
	return chunks


static func _take(data: Array) -> Vector4:
	return Vector4(data.pop_back(), data.pop_back(), data.pop_back(), data.pop_back())


static func _transposed(x: Vector4, y: Vector4, z: Vector4) -> Projection:
	var matrix := Projection()
	for column in 4:
		matrix[column] = Vector4(x[column], y[column], z[column], 0)
	return matrix
