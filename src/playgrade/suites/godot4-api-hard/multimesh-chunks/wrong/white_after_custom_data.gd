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
			row = row + PackedFloat32Array([1, 1, 1, 1])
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
			var box := _pose(row) * source.mesh.get_aabb()
			chunk.custom_aabb = chunk.custom_aabb.merge(box) if buffer else box
		buffer.append_array(row)
	chunk.buffer = buffer
	return chunk


func _pose(row: PackedFloat32Array) -> Transform3D:
	var columns: Array[Vector3] = []
	for column in 4:
		columns.append(Vector3(row[column], row[column + 4], row[column + 8]))
	var pose := Transform3D(columns[0], columns[1], columns[2], columns[3])
	return pose
