extends RefCounted


func split(source: MultiMesh, size: float) -> Dictionary:
	var flat := source.transform_format == MultiMesh.TRANSFORM_2D
	var width := 8 if flat else 12
	var stride := width + 4 * int(source.use_colors) + 4 * int(source.use_custom_data)
	var drawn := source.instance_count
	if source.visible_instance_count >= 0:
		drawn = source.visible_instance_count
	var buffer := source.buffer
	var groups := {}
	for index in drawn:
		var row := buffer.slice(index * stride, (index + 1) * stride)
		var square := Vector2i(floori(row[3] / size), floori(row[width - 1] / size))
		row[3] -= square.x * size
		row[width - 1] -= square.y * size
		if not source.use_colors:
			row = row.slice(0, width) + PackedFloat32Array([1, 1, 1, 1]) + row.slice(width)
		groups.get_or_add(square, []).append(row)
	var chunks := {}
	for square: Vector2i in groups:
		chunks[square] = _chunk(source, groups[square])
	return chunks


func _chunk(source: MultiMesh, rows: Array) -> MultiMesh:
	var chunk := MultiMesh.new()
	chunk.mesh = source.mesh
	chunk.transform_format = source.transform_format
	chunk.use_colors = true
	chunk.use_custom_data = source.use_custom_data
	chunk.instance_count = rows.size()
	var buffer := PackedFloat32Array()
	for row: PackedFloat32Array in rows:
		if source.transform_format == MultiMesh.TRANSFORM_3D:
			for corner in 8:
				var local := source.mesh.get_aabb().get_endpoint(corner)
				var point := Vector3()
				for axis in 3:
					point[axis] = (
						row[axis * 4 + 3]
						+ local.dot(Vector3(row[axis * 4], row[axis * 4 + 1], row[axis * 4 + 2]))
					)
				var first := corner == 0 and buffer.is_empty()
				chunk.custom_aabb = (
					AABB(point, Vector3.ZERO) if first else chunk.custom_aabb.expand(point)
				)
		buffer.append_array(row)
	chunk.buffer = buffer
	return chunk
