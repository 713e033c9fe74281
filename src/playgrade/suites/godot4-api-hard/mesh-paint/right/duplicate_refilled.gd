extends RefCounted


func paint(model: MeshInstance3D, centre: Vector3, radius: float, colour: Color) -> void:
	var old: ArrayMesh = model.mesh
	var mesh: ArrayMesh = old.duplicate()
	mesh.clear_surfaces()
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
			old.surface_get_primitive_type(surface), arrays, shapes, _levels(old, surface), format
		)
		mesh.surface_set_name(surface, old.surface_get_name(surface))
		mesh.surface_set_material(surface, old.surface_get_material(surface))
	model.mesh = mesh


func _levels(mesh: ArrayMesh, surface: int) -> Dictionary:
	var stored: Array = mesh.get("_surfaces")[surface].get("lods", [])
	var levels := {}
	for at in range(0, stored.size(), 2):
		var bytes: PackedByteArray = stored[at + 1]
		if mesh.surface_get_array_len(surface) > 65536:
			levels[stored[at]] = bytes.to_int32_array()
		else:
			levels[stored[at]] = PackedInt32Array(
				range(0, bytes.size(), 2).map(func(byte): return bytes.decode_u16(byte))
			)
	return levels
