extends RefCounted
## Cuts a multimesh into chunks that can be culled separately.
##
## In a buffer, each instance is its transform in rows of four floats (three rows in 3D,
## two in 2D, each ending in a part of the origin), then its colour, then its custom data.

const ORIGIN_X := 3
const ORIGIN_Y := 7
const ORIGIN_Z := 11


## Maps each square (a Vector2i) that holds a drawn instance to a new MultiMesh.
func split(source: MultiMesh, size: float) -> Dictionary:
	var chunks := {}
	if source == null or size <= 0.0:
		return chunks

	var is_3d := source.transform_format == MultiMesh.TRANSFORM_3D
	var second_axis: int = ORIGIN_Z if is_3d else ORIGIN_Y
	var stride: int = 12 if is_3d else 8
	if source.use_colors:
		stride += 4
	if source.use_custom_data:
		stride += 4

	var data := source.buffer
	@warning_ignore("integer_division")
	var drawn := mini(source.instance_count, data.size() / stride)
	if source.visible_instance_count >= 0:
		drawn = mini(drawn, source.visible_instance_count)

	var starts := {} # Square -> where each of its instances starts in the buffer.
	for index in drawn:
		var start := index * stride
		var square := Vector2i(
				floori(data[start + ORIGIN_X] / size), floori(data[start + second_axis] / size))
		if not starts.has(square):
			starts[square] = []
		starts[square].append(start)

	for square: Vector2i in starts:
		chunks[square] = _make_chunk(source, data, starts[square], square, size)
	return chunks


func _make_chunk(source: MultiMesh, data: PackedFloat32Array, starts: Array,
		square: Vector2i, size: float) -> MultiMesh:
	var is_3d := source.transform_format == MultiMesh.TRANSFORM_3D
	var second_axis: int = ORIGIN_Z if is_3d else ORIGIN_Y
	var transform_length: int = 12 if is_3d else 8
	var white := PackedFloat32Array([1.0, 1.0, 1.0, 1.0])
	var mesh_box := AABB()
	if source.mesh != null:
		mesh_box = source.mesh.get_aabb()

	var output := PackedFloat32Array()
	var bounds := AABB()
	for start: int in starts:
		var rows := data.slice(start, start + transform_length)
		rows[ORIGIN_X] -= square.x * size
		rows[second_axis] -= square.y * size
		if is_3d:
			var box := _to_transform(rows) * mesh_box
			bounds = box if output.is_empty() else bounds.merge(box)
		output.append_array(rows)

		var cursor := start + transform_length
		if source.use_colors:
			output.append_array(data.slice(cursor, cursor + 4))
			cursor += 4
		else:
			output.append_array(white)
		if source.use_custom_data:
			output.append_array(data.slice(cursor, cursor + 4))

	# The format can be set only while there are no instances.
	var chunk := MultiMesh.new()
	chunk.transform_format = source.transform_format
	chunk.use_colors = true
	chunk.use_custom_data = source.use_custom_data
	chunk.mesh = source.mesh
	chunk.instance_count = starts.size()
	chunk.buffer = output
	if is_3d:
		chunk.custom_aabb = bounds
	return chunk


func _to_transform(rows: PackedFloat32Array) -> Transform3D:
	return Transform3D(
			Vector3(rows[0], rows[4], rows[8]),
			Vector3(rows[1], rows[5], rows[9]),
			Vector3(rows[2], rows[6], rows[10]),
			Vector3(rows[3], rows[7], rows[11]))
