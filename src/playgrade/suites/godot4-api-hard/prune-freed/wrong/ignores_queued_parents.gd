extends RefCounted


static func prune(collection: Variant) -> int:
	return _prune(collection, [])


static func _prune(collection: Variant, visited: Array) -> int:
	if typeof(collection) != TYPE_ARRAY and typeof(collection) != TYPE_DICTIONARY:
		return 0
	for other: Variant in visited:
		if is_same(other, collection):
			return 0
	visited.append(collection)
	var size: int = collection.size()
	if not collection.is_read_only():
		if collection is Array:
			for index in range(size - 1, -1, -1):
				if _is_dead(collection[index]):
					collection.remove_at(index)
		else:
			# A typed dictionary refuses a freed key, even to erase it.
			var keys: Array = collection.keys()
			var values: Array = collection.values()
			collection.clear()
			for index in size:
				if not _is_dead(keys[index]) and not _is_dead(values[index]):
					collection[keys[index]] = values[index]
	var removed: int = size - collection.size()
	for item: Variant in collection if collection is Array else collection.values():
		removed += _prune(item, visited)
	return removed


static func _is_dead(value: Variant) -> bool:
	match typeof(value):
		TYPE_CALLABLE, TYPE_SIGNAL:
			var id: int = value.get_object_id()
			return id != 0 and (not is_instance_id_valid(id) or _is_dead(instance_from_id(id)))
		TYPE_OBJECT:
			if not is_instance_valid(value):
				return str(value) == "<Freed Object>"
			return value is Node and (value.is_queued_for_deletion())
	return false
