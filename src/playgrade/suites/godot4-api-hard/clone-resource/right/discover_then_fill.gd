extends RefCounted


static func clone(source: Resource) -> Resource:
	var twins := {}
	var queue := [source]
	while queue:
		var item: Variant = queue.pop_back()
		if typeof(item) == TYPE_OBJECT and not is_instance_valid(item):
			continue
		if item is Array:
			queue.append_array(item)
		elif item is Dictionary:
			queue.append_array(item.keys() + item.values())
		elif item is Resource and item is not Script and item not in twins:
			if item == source or item.resource_path == "" or "::" in item.resource_path:
				twins[item] = item.duplicate()
				queue.append_array(_fields(item).map(item.get))
	for original: Resource in twins:
		var twin: Resource = twins[original]
		twin.get_meta_list().map(twin.remove_meta)
		for _round in 8 if original.get_script() else 1:
			for field: String in _fields(original):
				twin.set(field, _swap(original.get(field), twins))
	return twins[source]


static func _fields(resource: Resource) -> Array:
	var fields := []
	for entry in resource.get_property_list():
		if (
			entry.name != "script"
			and entry.usage & (PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_SCRIPT_VARIABLE)
		):
			fields.append(entry.name)
	return fields


static func _swap(value: Variant, twins: Dictionary) -> Variant:
	if typeof(value) == TYPE_OBJECT:
		return twins.get(value, value) if is_instance_valid(value) else null
	if value is Array:
		return Array(
			value.map(_swap.bind(twins)),
			value.get_typed_builtin(),
			value.get_typed_class_name(),
			value.get_typed_script()
		)
	if value is Dictionary:
		var plain := {}
		for key: Variant in value:
			plain[_swap(key, twins)] = _swap(value[key], twins)
		var typed: Dictionary = value.duplicate()
		typed.assign(plain)
		return typed
	return value.duplicate() if typeof(value) > TYPE_ARRAY else value
