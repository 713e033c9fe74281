extends Node
## Overrides float uniforms for the meshes below the parent, and for nothing else.
##
## Shared materials are never written to. Those that need a value are swapped for copies.

# A slot is the index of a surface, or one of these.
const SLOT_OVERRIDE := -1
const SLOT_OVERLAY := -2

const MAX_INCLUDE_DEPTH := 16
# Matches a comment, an include (group 1) or a per-instance float uniform (group 2).
const SOURCE_PATTERN := "//[^\\n]*|/\\*[\\s\\S]*?\\*/|#include\\s+\"([^\"]+)\"" \
		+ "|\\binstance\\s+uniform\\s+(?:(?:lowp|mediump|highp)\\s+)?float\\s+(\\w+)"

var _values := {} # Parameter -> value.
var _swaps := [] # [mesh instance, slot, what the slot first held].
var _material_users := {} # Parameter -> the copies that have that uniform.
var _instance_users := {} # Parameter -> Array of [mesh instance, earlier value].
var _source_regex := RegEx.create_from_string(SOURCE_PATTERN)


func apply(parameter: StringName, value: float) -> void:
	var is_new := not _values.has(parameter)
	_values[parameter] = value
	if is_new:
		_restore_materials()
		var users := []
		for instance in _find_instances():
			if _has_instance_float(instance, parameter):
				users.append([instance, instance.get_instance_shader_parameter(parameter)])
		_instance_users[parameter] = users
		_swap_materials()

	for material: ShaderMaterial in _material_users.get(parameter, []):
		material.set_shader_parameter(parameter, value)
	for user: Array in _instance_users[parameter]:
		if is_instance_valid(user[0]):
			user[0].set_instance_shader_parameter(parameter, value)


func clear(parameter: StringName) -> void:
	if not _values.has(parameter):
		return
	_values.erase(parameter)
	for user: Array in _instance_users[parameter]:
		if is_instance_valid(user[0]):
			user[0].set_instance_shader_parameter(parameter, user[1])
	_instance_users.erase(parameter)

	_restore_materials()
	if not _values.is_empty():
		_swap_materials()


func _swap_materials() -> void:
	var copies := {}
	for instance in _find_instances():
		for slot in _drawn_slots(instance):
			var drawn := _drawn_material(instance, slot)
			var replacement := _overridden(drawn, copies)
			if replacement != drawn:
				_swaps.append([instance, slot, _get_slot(instance, slot)])
				_set_slot(instance, slot, replacement)


func _restore_materials() -> void:
	for swap: Array in _swaps:
		if is_instance_valid(swap[0]):
			_set_slot(swap[0], swap[1], swap[2])
	_swaps.clear()
	_material_users.clear()


# The material with the values applied in all its passes: itself, if none of them cares.
func _overridden(material: Material, copies: Dictionary) -> Material:
	if material == null:
		return null
	if copies.has(material):
		return copies[material]

	var next := _overridden(material.next_pass, copies)
	var parameters: Array[StringName] = []
	for uniform: Dictionary in _uniforms_of(material):
		var parameter := StringName(uniform["name"])
		if uniform["type"] == TYPE_FLOAT and _values.has(parameter):
			parameters.append(parameter)

	var result := material
	if next != material.next_pass or not parameters.is_empty():
		result = _copy_material(material)
		result.next_pass = next
		for parameter in parameters:
			(result as ShaderMaterial).set_shader_parameter(parameter, _values[parameter])
			_material_users.get_or_add(parameter, []).append(result)
	copies[material] = result
	return result


func _copy_material(material: Material) -> Material:
	var original := material as ShaderMaterial
	if original == null:
		return material.duplicate() as Material

	# duplicate() would drop values whose type is not exactly the uniform's, such as 2
	# for a float, from the copy and from the original as well.
	var copy := ShaderMaterial.new()
	copy.shader = original.shader
	copy.render_priority = original.render_priority
	copy.resource_name = original.resource_name
	for uniform: Dictionary in _uniforms_of(original):
		var value: Variant = original.get_shader_parameter(uniform["name"])
		if typeof(value) != TYPE_NIL:
			copy.set_shader_parameter(uniform["name"], value)
	return copy


func _shader_of(material: Material) -> Shader:
	if material is ShaderMaterial:
		return (material as ShaderMaterial).shader
	return null


func _uniforms_of(material: Material) -> Array:
	var shader := _shader_of(material)
	if shader == null:
		return []
	return shader.get_shader_uniform_list()


func _has_instance_float(instance: MeshInstance3D, parameter: StringName) -> bool:
	for uniform in RenderingServer.instance_geometry_get_shader_parameter_list(instance.get_instance()):
		if StringName(uniform["name"]) == parameter:
			return uniform["type"] == TYPE_FLOAT

	# The renderer may not list them all (when headless, say), so read the source too.
	for slot in _drawn_slots(instance):
		var material := _drawn_material(instance, slot)
		while material != null:
			var shader := _shader_of(material)
			if shader != null and _declares_instance_float(shader.code, shader.resource_path, parameter, 0):
				return true
			material = material.next_pass
	return false


func _declares_instance_float(code: String, path: String, parameter: StringName, depth: int) -> bool:
	for found in _source_regex.search_all(code):
		if found.get_string(2) == String(parameter):
			return true
		var target := found.get_string(1)
		if target.is_empty() or depth >= MAX_INCLUDE_DEPTH:
			continue
		if target.is_relative_path():
			target = path.get_base_dir().path_join(target).simplify_path()
		if ResourceLoader.exists(target):
			var included := load(target) as ShaderInclude
			if included != null and _declares_instance_float(included.code, target, parameter, depth + 1):
				return true
	return false


func _find_instances() -> Array[MeshInstance3D]:
	var instances: Array[MeshInstance3D] = []
	if get_parent() != null:
		instances.assign(get_parent().find_children("*", "MeshInstance3D", true, false))
	return instances


func _drawn_slots(instance: MeshInstance3D) -> Array[int]:
	var slots: Array[int] = [SLOT_OVERLAY]
	if instance.material_override != null:
		slots.append(SLOT_OVERRIDE)
	elif instance.mesh != null:
		for surface in instance.mesh.get_surface_count():
			slots.append(surface)
	return slots


func _drawn_material(instance: MeshInstance3D, slot: int) -> Material:
	var material := _get_slot(instance, slot)
	if material == null and slot >= 0:
		return instance.mesh.surface_get_material(slot)
	return material


func _get_slot(instance: MeshInstance3D, slot: int) -> Material:
	if slot == SLOT_OVERRIDE:
		return instance.material_override
	if slot == SLOT_OVERLAY:
		return instance.material_overlay
	return instance.get_surface_override_material(slot)


func _set_slot(instance: MeshInstance3D, slot: int, material: Material) -> void:
	if slot == SLOT_OVERRIDE:
		instance.material_override = material
	elif slot == SLOT_OVERLAY:
		instance.material_overlay = material
	else:
		instance.set_surface_override_material(slot, material)
