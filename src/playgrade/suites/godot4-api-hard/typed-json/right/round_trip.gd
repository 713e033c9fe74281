extends RefCounted

const SOURCES := {
	TYPE_INT: TYPE_FLOAT,
	TYPE_STRING_NAME: TYPE_STRING,
	TYPE_VECTOR2I: TYPE_ARRAY,
	TYPE_PACKED_BYTE_ARRAY: TYPE_ARRAY,
	TYPE_PACKED_INT32_ARRAY: TYPE_ARRAY
}


## Converts with the engine's loose rules, and accepts a value if nothing of it was lost.
static func fill(target: Object, data: Dictionary) -> bool:
	var ready := {}
	for entry in target.get_property_list():
		if entry.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and entry.name in data:
			var boxed := _cast(data[entry.name], entry.type, null)
			if boxed and entry.hint_string and entry.type in [TYPE_ARRAY, TYPE_DICTIONARY]:
				boxed = _retype(boxed[0], target.get(entry.name).duplicate())
			if boxed:
				ready[entry.name] = boxed[0]
	if ready.size() != data.size():
		return false
	for key: String in ready:
		target.set(key, ready[key])
	return true


static func _retype(value: Variant, typed: Variant) -> Array:
	var listed: bool = value is Array
	var type: int = typed.get_typed_builtin() if listed else typed.get_typed_value_builtin()
	var script: Variant = typed.get_typed_script() if listed else typed.get_typed_value_script()
	var loose := {}
	for key: Variant in value.size() if listed else value:
		var boxed := _cast(value[key], type, script)
		var new_key: Variant = key if listed else type_convert(key, typed.get_typed_key_builtin())
		if boxed.is_empty() or str(new_key) != str(key):
			return []
		loose[new_key] = boxed[0]
	typed.assign(loose.values() if listed else loose)
	return [typed]


static func _cast(value: Variant, type: int, script: Variant) -> Array:
	if type == TYPE_NIL or type == typeof(value) or (script and value == null):
		return [value]
	if script and value is Dictionary:
		var object: Object = script.new()
		return [object] if fill(object, value) else []
	if SOURCES.get(type, -1) != typeof(value):
		return []
	if value is not Array:
		return [type_convert(value, type)] if type_convert(value, type) == value else []
	var packed: Variant = type_convert(
		value, TYPE_PACKED_INT32_ARRAY if type == TYPE_VECTOR2I else type
	)
	if Array(packed).map(func(number: int) -> float: return number) != value:
		return []
	if type == TYPE_VECTOR2I:
		return [Vector2i(packed[0], packed[1])] if packed.size() == 2 else []
	return [packed]
