extends RefCounted


func paint(model: MeshInstance3D, centre: Vector3, radius: float, colour: Color) -> void:
	var old: ArrayMesh = model.mesh
	var mesh := ArrayMesh.new()
	mesh.blend_shape_mode = old.blend_shape_mode
	mesh.custom_aabb = old.custom_aabb
	for shape in old.get_blend_shape_count():
		mesh.add_blend_shape(old.get_blend_shape_name(shape))
	for surface in old.get_surface_count():
		var arrays := old.surface_get_arrays(surface)
		var colours := PackedColorArray()
		for point: Vector3 in model.global_transform * arrays[Mesh.ARRAY_VERTEX]:
			if point.distance_to(centre) <= radius:
				colours.append(colour)
			elif arrays[Mesh.ARRAY_COLOR]:
				colours.append(arrays[Mesh.ARRAY_COLOR][colours.size()])
			else:
				colours.append(Color.WHITE)
		arrays[Mesh.ARRAY_COLOR] = colours
		var shapes := old.surface_get_blend_shape_arrays(surface)
		var format := old.surface_get_format(surface)
		mesh.add_surface_from_arrays(
			old.surface_get_primitive_type(surface), arrays, shapes, {}, format
		)
		mesh.surface_set_name(surface, old.surface_get_name(surface))
		mesh.surface_set_material(surface, old.surface_get_material(surface))
	model.mesh = mesh


## Only the rendering server gives levels of detail back, as raw indices.
func _levels(mesh: ArrayMesh, surface: int) -> Dictionary:
	var data := RenderingServer.mesh_get_surface(mesh.get_rid(), surface)
	var width := 2 if data.vertex_count <= 65536 else 4
	var levels := {}
	for level: Dictionary in data.get("lods", []):
		var bytes: PackedByteArray = level.index_data
		var indices := PackedInt32Array()
		for at in range(0, bytes.size(), width):
			indices.append(bytes.decode_u16(at) if width == 2 else bytes.decode_u32(at))
		levels[level.edge_length] = indices
	return levels
