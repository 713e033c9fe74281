extends Node

var _applied := {}
var _slots := []
var _copies := {}


func apply(parameter: StringName, value: float) -> void:
	if _applied.is_empty():
		_own(get_parent())
	var before: Dictionary = _applied.get_or_add(parameter, {})
	for slot: Array in _slots:
		before.get_or_add(slot[0], slot[0].get_instance_shader_parameter(parameter))
		slot[0].set_instance_shader_parameter(parameter, value)
	for copy: ShaderMaterial in _copies:
		copy.set_shader_parameter(parameter, value)


func clear(parameter: StringName) -> void:
	if parameter not in _applied:
		return
	for part: MeshInstance3D in _applied[parameter]:
		part.set_instance_shader_parameter(parameter, _applied[parameter][part])
	for copy: ShaderMaterial in _copies:
		copy.set_shader_parameter(parameter, _copies[copy].get_shader_parameter(parameter))
	_applied.erase(parameter)
	if _applied.is_empty():
		for slot: Array in _slots:
			slot[0].set(slot[1], slot[2])
		_slots.clear()
		_copies.clear()


func _own(node: Node) -> void:
	for child in node.get_children():
		_own(child)
	if node is MeshInstance3D and node.mesh:
		var drawn := {
			"material_override": node.material_override, "material_overlay": node.material_overlay
		}
		for surface: int in node.mesh.get_surface_count():
			drawn["surface_material_override/%d" % surface] = node.get_active_material(surface)
		for slot: String in drawn:
			if drawn[slot]:
				_slots.append([node, slot, node.get(slot)])
				node.set(slot, _copy(drawn[slot]))


func _copy(material: Material) -> Material:
	var copy: Material = (
		ShaderMaterial.new() if material is ShaderMaterial else material.duplicate()
	)
	if material is ShaderMaterial:
		_copies[copy] = material
		copy.shader = material.shader
		copy.render_priority = material.render_priority
		for uniform: Dictionary in material.shader.get_shader_uniform_list():
			copy.set_shader_parameter(uniform.name, material.get_shader_parameter(uniform.name))
	if material.next_pass:
		copy.next_pass = _copy(material.next_pass)
	return copy
