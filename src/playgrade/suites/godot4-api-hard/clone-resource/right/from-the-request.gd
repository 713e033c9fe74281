extends RefCounted
## Gives a monster its own deep copy of a template.


## One resource that is being copied.
class Entry:
	var source: Resource
	var copy: Resource
	var stored := {} # Stored properties that are not script variables.
	var variables := {}
	var metadata := {}
	var opened := false


class Job:
	var entries := {} # Source resource -> Entry.

	func run(source: Resource) -> Resource:
		var first := _add(source)
		var order: Array[Entry] = []
		# Depth first, without recursion. A resource is filled after those that
		# it refers to, since its setters may look into them.
		var stack: Array = [[first, false]]
		while not stack.is_empty():
			var item: Array = stack.pop_back()
			var entry: Entry = item[0]
			if item[1]:
				order.append(entry)
			elif not entry.opened:
				entry.opened = true
				stack.append([entry, true])
				var found: Array[Entry] = []
				_scan([entry.stored, entry.variables, entry.metadata], found, [])
				for next in found:
					stack.append([next, false])
		for entry in order:
			_fill(entry)
		# A setter may have changed another of the copies.
		for entry in order:
			if not _settle(entry):
				_force_numbers(entry)
		return first.copy

	func _add(source: Resource) -> Entry:
		var entry := Entry.new()
		entry.source = source
		entry.copy = ClassDB.instantiate(source.get_class())
		if source.get_script() != null:
			entry.copy.set_script(source.get_script())
		for property in source.get_property_list():
			var key: String = property["name"]
			var usage: int = property["usage"]
			if key == "script" or key == "resource_path" or key.begins_with("metadata/"):
				continue
			if usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				entry.variables[key] = _alive(source.get(key))
			elif usage & PROPERTY_USAGE_STORAGE:
				entry.stored[key] = _alive(source.get(key))
		for key in source.get_meta_list():
			entry.metadata[key] = _alive(source.get_meta(key))
		entries[source] = entry
		return entry

	func _scan(value: Variant, found: Array[Entry], path: Array) -> void:
		var type := typeof(value)
		if type == TYPE_OBJECT:
			if is_instance_valid(value) and value is Resource:
				if entries.has(value):
					found.append(entries[value])
				elif not _is_shared(value):
					found.append(_add(value))
		elif (type == TYPE_ARRAY or type == TYPE_DICTIONARY) and _index_of(path, value) < 0:
			path.append(value)
			var items := _items(value)
			for i in items.size():
				_scan(items[i], found, path)
			path.pop_back()

	func _is_shared(resource: Resource) -> bool:
		if resource is Script:
			return true
		var path := resource.resource_path
		return not (path.is_empty() or path.contains("::") or path.begins_with("local://"))

	func _fill(entry: Entry) -> void:
		for key in entry.stored:
			entry.copy.set(key, _translate(entry.stored[key], [], []))
		for key in entry.metadata:
			entry.copy.set_meta(key, _translate(entry.metadata[key], [], []))
		for key in entry.variables:
			var value: Variant = entry.variables[key]
			# Containers are always replaced: an equal default may be shared.
			if typeof(value) >= TYPE_DICTIONARY or not _matches(value, entry.copy.get(key), []):
				entry.copy.set(key, _translate(value, [], []))
		_settle(entry)

	## Assigns what setters limited or overwrote, until everything holds.
	func _settle(entry: Entry) -> bool:
		var copy := entry.copy
		var settled := false
		for attempt in entry.variables.size() + 3:
			settled = true
			for key in entry.stored:
				var value: Variant = entry.stored[key]
				if typeof(value) < TYPE_RID and not _matches(value, copy.get(key), []):
					copy.set(key, value)
					settled = false
			for key in entry.variables:
				var value: Variant = entry.variables[key]
				if not _matches(value, copy.get(key), []):
					copy.set(key, _translate(value, [], []))
					settled = false
			if settled:
				break
		for key in copy.get_meta_list():
			if not entry.metadata.has(key):
				copy.remove_meta(key)
		for key in entry.metadata:
			if not copy.has_meta(key) or not _matches(entry.metadata[key], copy.get_meta(key), []):
				copy.set_meta(key, _translate(entry.metadata[key], [], []))
		return settled

	## A number may lie beyond a limit that was tightened after it was set. It
	## can only be reproduced by loosening that limit for a moment.
	func _force_numbers(entry: Entry) -> void:
		var numbers := {}
		for key in entry.variables:
			if typeof(entry.variables[key]) in [TYPE_INT, TYPE_FLOAT]:
				numbers[key] = entry.variables[key]
		for key in numbers:
			for loose in [numbers[key], 1000000000, -1000000000]:
				for limit in numbers:
					if limit == key or _matches(numbers[key], entry.copy.get(key), []):
						continue
					entry.copy.set(limit, type_convert(loose, typeof(numbers[limit])))
					entry.copy.set(key, numbers[key])
					entry.copy.set(limit, numbers[limit])
		_settle(entry)

	## The copy's version of a value. `path` lists the containers being copied,
	## and `made` their copies, for those that hold themselves.
	func _translate(value: Variant, path: Array, made: Array) -> Variant:
		var type := typeof(value)
		if type == TYPE_OBJECT:
			if not is_instance_valid(value):
				return null
			return entries[value].copy if entries.has(value) else value
		if type > TYPE_ARRAY:
			return value.duplicate()
		if type != TYPE_ARRAY and type != TYPE_DICTIONARY:
			return value
		var seen := _index_of(path, value)
		if seen >= 0:
			return made[seen]
		var result: Variant = _empty_like(value)
		path.append(value)
		made.append(result)
		var items := _items(value)
		if type == TYPE_ARRAY:
			for i in items.size():
				result.append(_translate(items[i], path, made))
		else:
			var count: int = value.size()
			for i in count:
				var key: Variant = _translate(items[i], path, made)
				result[key] = _translate(items[count + i], path, made)
		path.pop_back()
		made.pop_back()
		return result

	func _empty_like(container: Variant) -> Variant:
		if container is Array:
			var list: Array = container
			if not list.is_typed():
				return []
			return Array([], list.get_typed_builtin(), list.get_typed_class_name(), list.get_typed_script())
		var table: Dictionary = container
		if not table.is_typed():
			return {}
		return Dictionary({},
				table.get_typed_key_builtin(), table.get_typed_key_class_name(), table.get_typed_key_script(),
				table.get_typed_value_builtin(), table.get_typed_value_class_name(), table.get_typed_value_script())

	## Whether `actual` is the copy's version of `original`.
	func _matches(original: Variant, actual: Variant, path: Array) -> bool:
		original = _alive(original)
		actual = _alive(actual)
		var type := typeof(original)
		if type != typeof(actual):
			return false
		if type == TYPE_OBJECT:
			return actual == (entries[original].copy if entries.has(original) else original)
		if type != TYPE_ARRAY and type != TYPE_DICTIONARY:
			return is_same(original, actual) or original == actual
		if _index_of(path, original) >= 0:
			return true
		var wanted := _items(original)
		var present := _items(actual)
		var equal := wanted.size() == present.size()
		path.append(original)
		for i in wanted.size():
			if not equal:
				break
			equal = _matches(wanted[i], present[i], path)
		path.pop_back()
		return equal

	## An array's elements, or a dictionary's keys followed by its values.
	func _items(container: Variant) -> Array:
		if container is Array:
			return container
		var items := []
		items.append_array(container.keys())
		items.append_array(container.values())
		return items

	func _index_of(path: Array, container: Variant) -> int:
		for i in path.size():
			if is_same(path[i], container):
				return i
		return -1

	func _alive(value: Variant) -> Variant:
		if typeof(value) == TYPE_OBJECT and not is_instance_valid(value):
			return null
		return value


static func clone(source: Resource) -> Resource:
	if source == null:
		return null
	var job := Job.new()
	return job.run(source)
