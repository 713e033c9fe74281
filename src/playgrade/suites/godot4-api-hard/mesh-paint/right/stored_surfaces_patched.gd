extends RefCounted


func paint(model: MeshInstance3D, centre: Vector3, radius: float, colour: Color) -> void:
	var old: ArrayMesh = model.mesh
	var mesh: ArrayMesh = old.duplicate()
	var stored: Array = old.get("_surfaces")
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
		var scratch := ArrayMesh.new()
		scratch.add_surface_from_arrays(
			Mesh.PRIMITIVE_POINTS, arrays, [], {}, old.surface_get_format(surface)
		)
		stored[surface].attribute_data = scratch.get("_surfaces")[0].attribute_data
		stored[surface].format |= Mesh.ARRAY_FORMAT_COLOR
	mesh.set("_surfaces", stored)
	model.mesh = mesh
