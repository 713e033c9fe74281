extends RefCounted

const INT32 := 1 << 31


static func fill(target: Object, data: Dictionary) -> bool:
	var declared := {}
	for property in target.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			declared[property.name] = property
	var values := {}
	var faults := []
	for key: String in data:
		if key not in declared:
			return false
		# A variable declared as a plain collection may happen to hold a typed one.
		var model: Variant = target.get(key) if declared[key].hint != PROPERTY_HINT_NONE else null
		values[key] = _convert(data[key], declared[key].type, model, faults)
	if faults:
		return false
	for key: String in values:
		target.set(key, values[key])
	return true


## The model is a collection with the element types wanted, or the script of an object.
static func _convert(value: Variant, type: int, model: Variant, faults: Array) -> Variant:
	match [type, typeof(value)]:
		[TYPE_NIL, _], [TYPE_BOOL, TYPE_BOOL], [TYPE_FLOAT, TYPE_FLOAT], [TYPE_OBJECT, TYPE_NIL]:
			return value
		[TYPE_STRING, TYPE_STRING], [TYPE_STRING_NAME, TYPE_STRING]:
			return type_convert(value, type)
		[TYPE_INT, TYPE_FLOAT] when value == floorf(value):
			return int(value)
		[TYPE_VECTOR2I, TYPE_ARRAY] when value.size() == 2 and _fit(value, -INT32, INT32):
			return Vector2i(value[0], value[1])
		[TYPE_PACKED_BYTE_ARRAY, TYPE_ARRAY] when _fit(value, 0, 256):
			return PackedByteArray(value)
		[TYPE_PACKED_INT32_ARRAY, TYPE_ARRAY] when _fit(value, -INT32, INT32):
			return PackedInt32Array(value)
		[TYPE_OBJECT, TYPE_DICTIONARY] when model is Script:
			var object: Object = model.new()
			if fill(object, value):
				return object
		[TYPE_ARRAY, TYPE_ARRAY]:
			return _array(value, model.duplicate() if model is Array else [], faults)
		[TYPE_DICTIONARY, TYPE_DICTIONARY]:
			return _dictionary(value, model.duplicate() if model is Dictionary else {}, faults)
	faults.append(value)
	return null


static func _fit(list: Array, low: int, high: int) -> bool:
	return list.all(
		func(item: Variant) -> bool:
			return item is float and item == floorf(item) and item >= low and item < high
	)


static func _array(list: Array, result: Array, faults: Array) -> Array:
	result.clear()
	for item: Variant in list:
		item = _convert(item, result.get_typed_builtin(), result.get_typed_script(), faults)
		if faults.is_empty():
			result.append(item)
	return result


static func _dictionary(entries: Dictionary, result: Dictionary, faults: Array) -> Dictionary:
	result.clear()
	var numbered := result.get_typed_key_builtin() == TYPE_INT
	for key: String in entries:
		if numbered and not key.is_valid_int():
			faults.append(key)
		var item: Variant = _convert(
			entries[key], result.get_typed_value_builtin(), result.get_typed_value_script(), faults
		)
		if faults.is_empty():
			result[type_convert(key, TYPE_INT if numbered else TYPE_STRING)] = item
	return result
