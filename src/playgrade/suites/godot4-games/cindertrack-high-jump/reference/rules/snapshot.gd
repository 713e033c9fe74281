class_name Snapshot
extends RefCounted
## The values of some parts at one moment. Parts are given as {name: [object, property]}.

const FLIGHT := TYPE_PACKED_FLOAT64_ARRAY


## Those properties of the object, or all of its script's variables, as parts.
static func parts(prefix: String, object: Object, properties := []) -> Dictionary:
	var found := {}
	for property: String in properties if properties else _variables(object):
		found[prefix + property] = [object, property]
	return found


static func take(of_parts: Dictionary) -> Dictionary:
	var values := {}
	for key: String in of_parts:
		var value: Variant = of_parts[key][0].get(of_parts[key][1])
		values[key] = value.to_numbers() if value is Flight else value
	return values


static func apply(to_parts: Dictionary, values: Dictionary) -> void:
	for key: String in to_parts:
		var value: Variant = values[key]
		if typeof(value) == FLIGHT:
			value = Flight.from_numbers(value)
		to_parts[key][0].set(to_parts[key][1], value)


## As text for the club's file. JSON would round the numbers.
static func pack(value: Variant) -> String:
	return Marshalls.raw_to_base64(var_to_bytes(value).compress(FileAccess.COMPRESSION_GZIP))


static func unpack(text: String) -> Variant:
	var bytes := Marshalls.base64_to_raw(text)
	return bytes_to_var(bytes.decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP))


static func _variables(object: Object) -> Array:
	var names := []
	for property in object.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			names.append(property.name)
	return names
