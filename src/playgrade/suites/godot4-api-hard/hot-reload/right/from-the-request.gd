extends RefCounted
## Brings a loaded resource up to date with its file, in place.
##
## A fresh copy is loaded past the cache. Each resource in it is paired with its live
## twin, which the engine caches as "path::id", and the values are copied across.

const META_PREFIX := "metadata/"
# Setters may depend on one another, so values are set again until they hold.
const MAX_PASSES := 4
const MAX_DEPTH := 32


static func reload(resource: Resource) -> bool:
	if resource == null or not FileAccess.file_exists(resource.resource_path):
		return false
	var path := resource.resource_path
	var fresh := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	if fresh == null or fresh.get_class() != resource.get_class():
		return false
	if fresh.get_script() == null and resource.get_script() != null:
		return false # The file was cut off before its script line.

	var twins := {fresh: resource}
	var order: Array[Resource] = [] # Inner resources come before those that use them.
	_pair_up(_stored_values(fresh).values(), path + "::", twins, order)
	_pair_up(fresh.get_script(), path + "::", twins, order)
	order.append(fresh)

	# Some built-in setters, such as that of resource_name, emit `changed` themselves.
	var was_blocking := resource.is_blocking_signals()
	resource.set_block_signals(true)
	var scripts_changed := _update_scripts(order, twins)
	var values_changed := _update_values(order, twins)
	resource.set_block_signals(was_blocking)

	if scripts_changed or values_changed:
		resource.emit_changed()
	return true


# Finds a twin for each of this file's resources in `value`. A new one is its own twin.
static func _pair_up(value: Variant, prefix: String, twins: Dictionary, order: Array[Resource]) -> void:
	if value is Array:
		for item: Variant in value:
			_pair_up(item, prefix, twins, order)
		return
	if value is Dictionary:
		_pair_up(value.keys(), prefix, twins, order)
		_pair_up(value.values(), prefix, twins, order)
		return
	if not (value is Resource) or twins.has(value):
		return

	var fresh: Resource = value
	var path := fresh.resource_path
	if path.is_empty() and not fresh.resource_scene_unique_id.is_empty():
		path = prefix + fresh.resource_scene_unique_id

	if path.begins_with(prefix):
		var live := ResourceLoader.get_cached_ref(path)
		if live == null or live.get_class() != fresh.get_class():
			# Cache it for later reloads. Setting the path that it has would do nothing.
			live = fresh
			live.set_path_cache("")
			live.take_over_path(path)
		twins[fresh] = live
	elif _is_anonymous(fresh):
		twins[fresh] = fresh
	else:
		return # It belongs to another file.

	if not (fresh is Script):
		_pair_up(_stored_values(fresh).values(), prefix, twins, order)
		_pair_up(fresh.get_script(), prefix, twins, order)
	order.append(fresh)


static func _update_scripts(order: Array[Resource], twins: Dictionary) -> bool:
	var any_change := false
	for fresh in order:
		var live: Resource = twins[fresh]
		if fresh is Script:
			var live_script := live as Script
			var source := (fresh as Script).source_code
			if live_script.source_code != source:
				live_script.source_code = source
				live_script.reload(true)
				any_change = true
			continue
		var wanted: Variant = _translate(fresh.get_script(), twins)
		if not _same(live.get_script(), wanted):
			var variables := _unstored_variables(live)
			live.set_script(wanted)
			for key: String in _unstored_variables(live):
				if variables.has(key):
					live.set(key, variables[key])
			any_change = true
	return any_change


static func _update_values(order: Array[Resource], twins: Dictionary) -> bool:
	var goals := {}
	for fresh in order:
		if not (fresh is Script):
			goals[fresh] = _translate(_stored_values(fresh), twins)

	var any_change := false
	for attempt in MAX_PASSES:
		var settled := true
		for fresh: Resource in goals:
			var live: Resource = twins[fresh]
			if _assign(live, goals[fresh]):
				settled = false
				# A new resource counts as a change where it is used, not by itself.
				any_change = any_change or live != fresh
		if settled:
			break
	return any_change


# Gives `live` exactly these stored values. Returns whether anything differed.
static func _assign(live: Resource, values: Dictionary) -> bool:
	var differed := _set_values(live, values)
	for key in live.get_meta_list():
		if not values.has(META_PREFIX + String(key)):
			live.remove_meta(key)
			differed = true

	# Some resources grow properties, such as an animation's tracks, that no setter removes.
	var count := _stored_values(live).size()
	if count > values.size():
		live.reset_state()
		_set_values(live, values)
		differed = differed or _stored_values(live).size() != count
	return differed


static func _set_values(live: Resource, values: Dictionary) -> bool:
	var differed := false
	for key: String in values:
		if not _same(live.get(key), values[key]):
			live.set(key, values[key])
			differed = true
	return differed


# The stored properties and metadata, apart from the script.
static func _stored_values(resource: Resource) -> Dictionary:
	var values := {}
	for property in resource.get_property_list():
		var key: String = property["name"]
		if (property["usage"] & PROPERTY_USAGE_STORAGE) != 0 and key != "script":
			values[key] = resource.get(key)
	return values


static func _unstored_variables(resource: Resource) -> Dictionary:
	var values := {}
	for property in resource.get_property_list():
		var usage: int = property["usage"]
		if (usage & PROPERTY_USAGE_SCRIPT_VARIABLE) != 0 and (usage & PROPERTY_USAGE_STORAGE) == 0:
			values[property["name"]] = resource.get(property["name"])
	return values


# Copies a value, with live twins in place of fresh resources. Containers keep their types.
static func _translate(value: Variant, twins: Dictionary) -> Variant:
	if value is Array:
		var array: Array = value.duplicate()
		for index in array.size():
			array[index] = _translate(array[index], twins)
		return array
	if value is Dictionary:
		var dictionary: Dictionary = value.duplicate()
		dictionary.clear()
		for key: Variant in value:
			dictionary[_translate(key, twins)] = _translate(value[key], twins)
		return dictionary
	if value is Resource:
		return twins.get(value, value)
	return value


# Stricter than ==, in that 1 is not 1.0. NAN is the same as itself.
static func _same(a: Variant, b: Variant, depth: int = 0) -> bool:
	if _is_nothing(a) or _is_nothing(b):
		return _is_nothing(a) and _is_nothing(b)
	if typeof(a) != typeof(b) or depth > MAX_DEPTH:
		return false
	match typeof(a):
		TYPE_ARRAY:
			if a.size() != b.size() or not a.is_same_typed(b):
				return false
			for index: int in a.size():
				if not _same(a[index], b[index], depth + 1):
					return false
			return true
		TYPE_DICTIONARY:
			return _same(a.keys(), b.keys(), depth + 1) and _same(a.values(), b.values(), depth + 1)
		TYPE_OBJECT:
			if a == b:
				return true
			# Resources that a script makes as defaults are new each time: go by content.
			if not _is_anonymous(a) or not _is_anonymous(b):
				return false
			if a.get_class() != b.get_class() or a.get_script() != b.get_script():
				return false
			return _same(_stored_values(a), _stored_values(b), depth + 1)
	return a == b or var_to_bytes(a) == var_to_bytes(b)


static func _is_nothing(value: Variant) -> bool:
	return typeof(value) == TYPE_NIL or (typeof(value) == TYPE_OBJECT and not is_instance_valid(value))


static func _is_anonymous(value: Variant) -> bool:
	return value is Resource and not (value is Script) and value.resource_path.is_empty()
