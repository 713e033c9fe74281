extends RefCounted

const KEPT := PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_SCRIPT_VARIABLE


static func clone(source: Resource) -> Resource:
	return _copy_resource(source, {})


static func _copy_resource(source: Resource, copies: Dictionary) -> Resource:
	var copy: Resource = ClassDB.instantiate(source.get_class())
	copy.set_script(source.get_script())
	copies[source] = copy
	for key in copy.get_meta_list():
		copy.remove_meta(key)
	var numbers := []
	for property in source.get_property_list():
		if property.usage & KEPT and property.name != "script":
			var value: Variant = source.get(property.name)
			copy.set(property.name, _copy(value, copies))
			if typeof(value) in [TYPE_INT, TYPE_FLOAT]:
				numbers.append(property.name)
	# A setter may have limited a number by one that was not yet set.
	for _round in numbers.size():
		for number: String in numbers:
			if copy.get(number) != source.get(number):
				copy.set(number, source.get(number))
	return copy


static func _copy(value: Variant, copies: Dictionary) -> Variant:
	if typeof(value) == TYPE_OBJECT and not is_instance_valid(value):
		return null
	if value is Resource:
		if value in copies:
			return copies[value]
		if value is Script or not value.is_built_in():
			return value
		return _copy_resource(value, copies)
	if typeof(value) < TYPE_DICTIONARY:
		return value
	var copy: Variant = value.duplicate()
	if value is Array:
		for index: int in value.size():
			copy[index] = _copy(value[index], copies)
	elif value is Dictionary:
		copy.clear()
		for key: Variant in value:
			copy[_copy(key, copies)] = _copy(value[key], copies)
	return copy
