extends RefCounted


static func reload(resource: Resource) -> bool:
	var path := resource.resource_path
	if not FileAccess.file_exists(path):
		return false
	var parts := []
	var before: Variant = _snapshot(resource, parts, path)
	for found in RegEx.create_from_string('sub_resource .*id="(.+)"').search_all(
		FileAccess.get_file_as_string(path)
	):
		_snapshot(ResourceLoader.get_cached_ref(path + "::" + found.get_string(1)), parts, path)
	resource.set_block_signals(true)
	for part: Resource in parts:
		var blank: Resource = ClassDB.instantiate(part.get_class())
		blank.set_script(part.get_script())
		part.get_meta_list().map(part.remove_meta)
		for field: String in _fields(blank):
			part.set(field, blank.get(field))
	ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	resource.set_block_signals(false)
	if before != _snapshot(resource, [], path):
		resource.emit_changed()
	return true


static func _fields(resource: Resource) -> Array:
	var fields := []
	for entry in resource.get_property_list():
		if entry.usage & PROPERTY_USAGE_STORAGE and entry.name != "script":
			fields.append(entry.name)
	return fields


static func _snapshot(value: Variant, parts: Array, path: String) -> Variant:
	if value is Array:
		return value.map(_snapshot.bind(parts, path))
	if value is Dictionary:
		return [value.keys(), _snapshot(value.values(), parts, path)]
	if value is Resource and value.resource_path.get_slice("::", 0) == path and value not in parts:
		parts.append(value)
		return [value, _fields(value), _snapshot(_fields(value).map(value.get), parts, path)]
	return value
