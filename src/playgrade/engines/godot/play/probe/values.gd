## The engine's values as JSON, and back.

const MAX_DEPTH := 5


static func encode(value: Variant, depth := 0) -> Variant:
	match typeof(value):
		TYPE_NIL, TYPE_BOOL, TYPE_INT, TYPE_STRING:
			return value
		TYPE_FLOAT:
			return value if is_finite(value) else str(value)
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return _vector([value.x, value.y])
		TYPE_VECTOR3, TYPE_VECTOR3I:
			return _vector([value.x, value.y, value.z])
		TYPE_VECTOR4, TYPE_VECTOR4I, TYPE_QUATERNION, TYPE_COLOR:
			return _vector([value[0], value[1], value[2], value[3]])
		TYPE_OBJECT:
			return _name_of(value)
		TYPE_CALLABLE, TYPE_SIGNAL, TYPE_RID:
			return type_string(typeof(value))
	if typeof(value) < TYPE_DICTIONARY:
		return str(value)
	if depth == MAX_DEPTH:
		return "..."
	if value is Dictionary:
		var fields := {}
		for key: Variant in value:
			fields[str(encode(key, depth + 1))] = encode(value[key], depth + 1)
		return fields
	var items := []
	for item: Variant in value:
		items.append(encode(item, depth + 1))
	return items


## JSON has no integers or vectors, so a value takes the type of the one that it replaces.
static func decode(value: Variant, like: Variant = null) -> Variant:
	if value is Dictionary and value.has("vector"):
		var parts: Array = value.vector
		value = Color(parts[0], parts[1], parts[2], parts[3]) if parts.size() == 4 else point(parts)
	elif value is Dictionary:
		for key: Variant in value:
			value[key] = decode(value[key])
	elif value is Array:
		value = value.map(decode)
	return value if like == null else type_convert(value, typeof(like))


static func point(numbers: Array) -> Variant:
	if numbers.size() == 2:
		return Vector2(numbers[0], numbers[1])
	return Vector3(numbers[0], numbers[1], numbers[2])


static func _vector(numbers: Array) -> Dictionary:
	for number: float in numbers:
		if not is_finite(number):
			return {"vector": numbers.map(str)}
	return {"vector": numbers}


static func _name_of(value: Variant) -> Variant:
	if not is_instance_valid(value):
		return null
	if value is Node and value.is_inside_tree():
		return str(value.get_path())
	if value is Resource and value.resource_path:
		return value.resource_path
	return value.get_class()
