extends Node

var _applied := {}
var _undo: Array[Callable] = []


func apply(parameter: StringName, value: float) -> void:
	_applied[parameter] = value
	_refresh()


func clear(parameter: StringName) -> void:
	_applied.erase(parameter)
	_refresh()


func _refresh() -> void:
	while _undo:
		_undo.pop_back().call()
	if _applied.is_empty():
		return
	for part: MeshInstance3D in get_parent().find_children("*", "MeshInstance3D", true, false):
		if part.mesh == null:
			continue
		if part.material_override:
			_swap(part, "material_override", part.material_override)
		else:
			for surface in part.mesh.get_surface_count():
				_swap(
					part,
					"surface_material_override/%d" % surface,
					part.get_active_material(surface)
				)
		for parameter: StringName in _applied:
			var old: Variant = part.get_instance_shader_parameter(parameter)
			_undo.append(part.set_instance_shader_parameter.bind(parameter, old))
			part.set_instance_shader_parameter(parameter, _applied[parameter])


func _swap(part: MeshInstance3D, slot: String, material: Material) -> void:
	_undo.append(part.set.bind(slot, part.get(slot)))
	part.set(slot, _copy(material))


func _copy(material: Material) -> Material:
	if material == null:
		return null
	var copy: Material
	if material is ShaderMaterial:
		# duplicate() resets a value of another type than its uniform's, in the original too.
		copy = ShaderMaterial.new()
		copy.shader = material.shader
		copy.render_priority = material.render_priority
		for uniform: Dictionary in material.shader.get_shader_uniform_list():
			var value: Variant = material.get_shader_parameter(uniform.name)
			copy.set_shader_parameter(uniform.name, _applied.get(uniform.name, value))
	else:
		copy = material.duplicate()
	copy.next_pass = _copy(material.next_pass)
	return copy
