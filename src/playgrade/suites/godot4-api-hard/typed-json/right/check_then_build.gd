extends RefCounted

const LIMITS := {
	TYPE_VECTOR2I: [-2147483648, 2147483647],
	TYPE_PACKED_INT32_ARRAY: [-2147483648, 2147483647],
	TYPE_PACKED_BYTE_ARRAY: [0, 255]
}


static func fill(target: Object, data: Dictionary) -> bool:
	var specs := _specs(target)
	if not _accepts_all(specs, data):
		return false
	for key: String in data:
		target.set(key, _build(specs[key], data[key]))
	return true


static func _specs(object: Object) -> Dictionary:
	var specs := {}
	for entry: Dictionary in object.get_script().get_script_property_list():
		if not entry.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			continue
		var spec := {"type": entry.type}
		var held: Variant = object.get(entry.name)
		if entry.hint and entry.type == TYPE_ARRAY:
			spec.item = {"type": held.get_typed_builtin(), "script": held.get_typed_script()}
		elif entry.hint and entry.type == TYPE_DICTIONARY:
			spec.item = {
				"type": held.get_typed_value_builtin(), "script": held.get_typed_value_script()
			}
			spec.key = held.get_typed_key_builtin()
		specs[entry.name] = spec
	return specs


static func _accepts_all(specs: Dictionary, data: Dictionary) -> bool:
	return data.keys().all(
		func(key: String) -> bool: return key in specs and _accepts(data[key], specs[key])
	)


static func _accepts(value: Variant, spec: Dictionary) -> bool:
	var item: Dictionary = spec.get("item", {"type": TYPE_NIL})
	if spec.type in LIMITS:
		if not _accepts(value, {"type": TYPE_ARRAY, "item": {"type": TYPE_INT}}):
			return false
		if spec.type == TYPE_VECTOR2I and value.size() != 2:
			return false
		return (
			value.is_empty()
			or (value.min() >= LIMITS[spec.type][0] and value.max() <= LIMITS[spec.type][1])
		)
	match spec.type:
		TYPE_INT:
			return value is float and fmod(value, 1.0) == 0.0
		TYPE_STRING_NAME:
			return value is String
		TYPE_ARRAY:
			return value is Array and value.all(_accepts.bind(item))
		TYPE_DICTIONARY when value is Dictionary:
			for key: String in value:
				if spec.get("key") == TYPE_INT and str(int(key)) != key:
					return false
			return value.values().all(_accepts.bind(item))
		TYPE_OBJECT:
			return (
				value == null
				or (value is Dictionary and _accepts_all(_specs(spec.script.new()), value))
			)
	return spec.type in [TYPE_NIL, typeof(value)]


static func _build(spec: Dictionary, value: Variant) -> Variant:
	if spec.type == TYPE_OBJECT and value != null:
		var object: Object = spec.script.new()
		fill(object, value)
		return object
	if spec.type == TYPE_VECTOR2I:
		return Vector2i(value[0], value[1])
	if "item" not in spec:
		return type_convert(value, spec.type) if spec.type else value
	var item: Dictionary = spec.item
	var base: StringName = item.script.get_instance_base_type() if item.script else &""
	if value is Array:
		return Array(
			value.map(func(each: Variant) -> Variant: return _build(item, each)),
			item.type,
			base,
			item.script
		)
	var result := Dictionary({}, spec.key, &"", null, item.type, base, item.script)
	for key: String in value:
		result[type_convert(key, spec.key)] = _build(item, value[key])
	return result
