extends RefCounted


static func reload(resource: Resource) -> bool:
	var fresh := ResourceLoader.load(resource.resource_path, "", ResourceLoader.CACHE_MODE_IGNORE)
	if fresh == null:
		return false
	var state := {"path": resource.resource_path, "done": {}, "changed": false}
	_update(resource, fresh, state)
	if state.changed:
		resource.emit_changed()
	return true


static func _is_stored(property: Dictionary) -> bool:
	return property.usage & PROPERTY_USAGE_STORAGE and property.name != "script"


static func _update(target: Resource, fresh: Resource, state: Dictionary) -> void:
	state.done[fresh] = target
	for key in target.get_meta_list():
		if not fresh.has_meta(key):
			target.remove_meta(key)
			state.changed = true
	for property: Dictionary in fresh.get_property_list().filter(_is_stored):
		var value: Variant = _adopt(fresh.get(property.name), state)
		var old: Variant = target.get(property.name)
		if typeof(old) != typeof(value) or old != value:
			target.set(property.name, value)
			state.changed = true


static func _adopt(value: Variant, state: Dictionary) -> Variant:
	if value is Array or value is Dictionary:
		var copy: Variant = value.duplicate()
		for key: Variant in value if value is Dictionary else range(value.size()):
			copy[key] = _adopt(value[key], state)
		return copy
	if value is Resource and value.is_built_in():
		if value not in state.done:
			_update(value, value, state)
		return state.done[value]
	return value


## The cache knows every embedded resource that is still held, wherever the game has put it.
static func _live_twin(fresh: Resource, file: String) -> Resource:
	var path := file + "::" + fresh.resource_scene_unique_id
	if not ResourceLoader.has_cached(path):
		fresh.set_path_cache("")
		fresh.take_over_path(path)
	return ResourceLoader.get_cached_ref(path)
