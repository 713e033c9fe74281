extends RefCounted


func mix(a: ShaderMaterial, b: ShaderMaterial, weight: float) -> ShaderMaterial:
	# Not a duplicate: that would reset the preset's loosely typed values.
	var result := ShaderMaterial.new()
	result.shader = a.shader
	for uniform: Dictionary in a.shader.get_shader_uniform_list():
		var from: Variant = a.get_shader_parameter(uniform.name)
		var to: Variant = b.get_shader_parameter(uniform.name)
		if from == null and to == null:
			continue
		if from == null:
			from = _default(a.shader, uniform.name)
		if to == null:
			to = _default(a.shader, uniform.name)
		from = type_convert(from, uniform.type)
		to = type_convert(to, uniform.type)
		var value: Variant = from if weight < 0.5 else to
		if not _is_choice(uniform):
			value = _between(from, to, weight)
		result.set_shader_parameter(uniform.name, value)
	return result


## Boolean vectors and arrays are reported as integers, with a hint.
func _is_choice(uniform: Dictionary) -> bool:
	if uniform.type in [TYPE_BOOL, TYPE_OBJECT]:
		return true
	return uniform.hint in [PROPERTY_HINT_ENUM, PROPERTY_HINT_FLAGS, PROPERTY_HINT_TYPE_STRING]


func _between(from: Variant, to: Variant, weight: float) -> Variant:
	if typeof(from) >= TYPE_ARRAY:
		var values := []
		for at: int in from.size():
			values.append(_between(from[at], to[at], weight))
		return type_convert(values, typeof(from))
	if from is int:
		return roundi(lerpf(from, to, weight))
	if typeof(from) in [TYPE_VECTOR2I, TYPE_VECTOR3I, TYPE_VECTOR4I]:
		return type_convert((from * (1.0 - weight) + to * weight).round(), typeof(from))
	return lerp(from, to, weight)


func _default(shader: Shader, name: String) -> float:
	var code := RegEx.create_from_string(r"//.*|/\*[\s\S]*?\*/").sub(shader.code, "", true)
	var pattern := r"uniform\s+(?:\w+\s+)?float\s+%s\b[^=;]*=([^;]+);" % name
	var found := RegEx.create_from_string(pattern).search(code)
	return found.get_string(1).strip_edges().to_float() if found else 0.0
