extends RefCounted
## Fills a script's variables from parsed JSON, wholly or not at all.


static func fill(target: Object, data: Dictionary) -> bool:
	if not is_instance_valid(target):
		return false
	var plan := Plan.new()
	if not plan.add_object(target, data):
		plan.discard()
		return false
	plan.apply()
	return true


## Converts everything first, and assigns nothing until it is applied.
## Each conversion returns [value], or [] if the input is not acceptable.
class Plan:
	const INT32_LOW = -2147483648
	const INT32_HIGH = 2147483647
	const INT64_LIMIT = 9223372036854775808.0

	var _assignments := [] # Nested objects come before those that hold them.
	var _unmanaged := []
	var _declarations := {}

	func add_object(object: Object, data: Dictionary) -> bool:
		var source := object.get_script() as Script
		var variables := {}
		if source != null:
			for info in source.get_script_property_list():
				if info["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE:
					variables[info["name"]] = info
		for key: Variant in data:
			if not _is_text(key) or not variables.has(String(key)):
				return false
			var converted := _convert_variable(object, variables[String(key)], data[key])
			if converted.is_empty():
				return false
			_assignments.append([object, key, converted[0]])
		return true

	func apply() -> void:
		for assignment: Array in _assignments:
			var object: Object = assignment[0]
			object.set(assignment[1], assignment[2])

	func discard() -> void:
		_assignments.clear()
		for i in _unmanaged.size():
			if is_instance_valid(_unmanaged[i]):
				_unmanaged[i].free()

	func _convert_variable(object: Object, info: Dictionary, value: Variant) -> Array:
		var variable: String = info["name"]
		var type: int = info["type"]
		var has_element_type: bool = info["hint"] != PROPERTY_HINT_NONE
		if info["usage"] & (PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_EDITOR):
			# An export reports a type and a hint of its own, whatever was declared.
			var declared: Variant = _declared_type(object.get_script(), variable)
			if declared != null:
				if declared in ["", "Variant", "set", "get"]:
					return [value]
				if declared != "=":
					has_element_type = declared.ends_with("[")

		# Only the present value tells the element types of inner classes.
		if type == TYPE_ARRAY and has_element_type:
			var model: Variant = object.get(variable)
			if typeof(model) == TYPE_ARRAY:
				return _convert_array(value, model)
		if type == TYPE_DICTIONARY and has_element_type:
			var model: Variant = object.get(variable)
			if typeof(model) == TYPE_DICTIONARY:
				return _convert_dictionary(value, model)
		return _convert_value(value, type, null)

	# The start of the type as it is written, or null if the source is not at hand.
	func _declared_type(source: Script, variable: String) -> Variant:
		while source != null:
			if not _declarations.has(source):
				var found := {}
				var pattern := RegEx.create_from_string(
					"(?m)^(?:@.*?[ \\t])?var[ \\t]+([^\\s:=;#]+)[ \\t]*(?::[ \\t]*(=|[^\\s=:#\\[]+[ \\t]*\\[?))?")
				for hit in pattern.search_all(source.source_code):
					found[hit.get_string(1)] = hit.get_string(2).strip_edges()
				_declarations[source] = found
			if _declarations[source].has(variable):
				return _declarations[source][variable]
			source = source.get_base_script()
		return null

	func _convert_value(value: Variant, type: int, element_script: Variant) -> Array:
		match type:
			TYPE_NIL:
				return [value]
			TYPE_BOOL:
				if typeof(value) == TYPE_BOOL:
					return [value]
			TYPE_FLOAT:
				if typeof(value) == TYPE_FLOAT or typeof(value) == TYPE_INT:
					return [float(value)]
			TYPE_INT:
				if _is_whole(value):
					return [int(value)]
			TYPE_STRING:
				if _is_text(value):
					return [String(value)]
			TYPE_STRING_NAME:
				if _is_text(value):
					return [StringName(value)]
			TYPE_VECTOR2I:
				if _is_whole_list(value, INT32_LOW, INT32_HIGH) and value.size() == 2:
					return [Vector2i(int(value[0]), int(value[1]))]
			TYPE_PACKED_BYTE_ARRAY:
				if _is_whole_list(value, 0, 255):
					var bytes := PackedByteArray()
					for number: Variant in value:
						bytes.append(int(number))
					return [bytes]
			TYPE_PACKED_INT32_ARRAY:
				if _is_whole_list(value, INT32_LOW, INT32_HIGH):
					var integers := PackedInt32Array()
					for number: Variant in value:
						integers.append(int(number))
					return [integers]
			TYPE_ARRAY:
				return _convert_array(value, [])
			TYPE_DICTIONARY:
				return _convert_dictionary(value, {})
			TYPE_OBJECT:
				return _convert_object(value, element_script)
		return []

	func _convert_array(value: Variant, model: Array) -> Array:
		if typeof(value) != TYPE_ARRAY:
			return []
		var result := model.duplicate() # Of the same type, and never read-only.
		result.clear()
		for element: Variant in value:
			var converted := _convert_value(element, model.get_typed_builtin(), model.get_typed_script())
			if converted.is_empty():
				return []
			result.append(converted[0])
		return [result]

	func _convert_dictionary(value: Variant, model: Dictionary) -> Array:
		if typeof(value) != TYPE_DICTIONARY:
			return []
		var result := model.duplicate()
		result.clear()
		for key: Variant in value:
			var new_key := _convert_key(key, model.get_typed_key_builtin())
			if new_key.is_empty():
				return []
			var converted := _convert_value(value[key], model.get_typed_value_builtin(), model.get_typed_value_script())
			if converted.is_empty():
				return []
			result[new_key[0]] = converted[0]
		return [result]

	func _convert_key(key: Variant, type: int) -> Array:
		if type != TYPE_INT or not _is_text(key):
			return _convert_value(key, type, null)
		var text := String(key)
		if not text.is_valid_int():
			return []
		var digits := text.lstrip("+-")
		var largest := "9223372036854775808" if text.begins_with("-") else "9223372036854775807"
		if digits.length() > largest.length() or (digits.length() == largest.length() and digits > largest):
			return []
		var number := text.to_int()
		return [number] if str(number) == text else []

	func _convert_object(value: Variant, element_script: Variant) -> Array:
		if not is_instance_valid(element_script):
			return []
		if typeof(value) == TYPE_NIL:
			return [null]
		var source := element_script as Script
		if typeof(value) != TYPE_DICTIONARY or source.is_abstract():
			return []
		var instance: Object = element_script.new()
		if instance == null:
			return []
		if not (instance is RefCounted):
			_unmanaged.append(instance)
		return [instance] if add_object(instance, value) else []

	func _is_text(value: Variant) -> bool:
		return typeof(value) == TYPE_STRING or typeof(value) == TYPE_STRING_NAME

	func _is_whole(value: Variant) -> bool:
		if typeof(value) == TYPE_INT:
			return true
		if typeof(value) != TYPE_FLOAT:
			return false
		var number: float = value
		return number == floorf(number) and number >= -INT64_LIMIT and number < INT64_LIMIT

	func _is_whole_list(value: Variant, low: int, high: int) -> bool:
		if typeof(value) != TYPE_ARRAY:
			return false
		for number: Variant in value:
			if not _is_whole(number) or int(number) < low or int(number) > high:
				return false
		return true
