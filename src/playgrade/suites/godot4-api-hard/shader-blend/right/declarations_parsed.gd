extends RefCounted


func mix(a: ShaderMaterial, b: ShaderMaterial, weight: float) -> ShaderMaterial:
	var result := ShaderMaterial.new()
	result.shader = a.shader
	var pattern := r"(?m)^\s*uniform\s+(?:\w+p\s+)?(\w+)\s+(\w+)(\[\d+\])?([^=;]*)=?([^;]*);"
	for line in RegEx.create_from_string(pattern).search_all(a.shader.code):
		var type := line.get_string(1)
		var name := line.get_string(2)
		var ends := [a.get_shader_parameter(name), b.get_shader_parameter(name)]
		if ends == [null, null]:
			continue
		ends = ends.map(
			func(end): return line.get_string(5).strip_edges().to_float() if end == null else end
		)
		var value: Variant
		if type[0] in "bs" or "hint_enum" in line.get_string(4):
			value = ends[int(weight >= 0.5)]
		elif line.get_string(3):
			value = range(ends[0].size()).map(
				func(at): return _one(type, ends[0][at], ends[1][at], weight)
			)
		else:
			value = _one(type, ends[0], ends[1], weight)
		result.set_shader_parameter(name, value)
	return result


func _one(type: String, from: Variant, to: Variant, weight: float) -> Variant:
	var value: Variant = from * (1.0 - weight) + to * weight
	var whole := {
		"int": TYPE_INT,
		"uint": TYPE_INT,
		"ivec2": TYPE_VECTOR2I,
		"ivec3": TYPE_VECTOR3I,
		"ivec4": TYPE_VECTOR4I
	}
	return type_convert(round(value), whole[type]) if type in whole else value
