extends RefCounted


static func prune(collection: Variant, trail := []) -> int:
	if typeof(collection) not in [TYPE_ARRAY, TYPE_DICTIONARY]:
		return 0
	if trail.any(func(above: Variant) -> bool: return is_same(above, collection)):
		return 0
	var listed: bool = collection is Array
	var keys: Array = range(collection.size()) if listed else collection.keys()
	var values: Array = collection.duplicate() if listed else collection.values()
	var locked: bool = collection.is_read_only()
	var kept := []
	for index in keys.size():
		if locked or not (_gone(keys[index]) or _gone(values[index])):
			kept.append(index)
	var removed := keys.size() - kept.size()
	if removed:
		collection.clear()
		if listed:
			collection.resize(kept.size())
		for place in kept.size():
			collection[place if listed else keys[kept[place]]] = values[kept[place]]
	for index: int in kept:
		removed += prune(values[index], trail + [collection])
	return removed


static func _gone(value: Variant) -> bool:
	var id := 0
	if typeof(value) in [TYPE_CALLABLE, TYPE_SIGNAL]:
		id = value.get_object_id()
	elif is_instance_valid(value):
		id = value.get_instance_id()
	elif typeof(value) == TYPE_OBJECT:
		return "null" not in str(value)
	var object := instance_from_id(id)
	if object is Node:
		return object.is_queued_for_deletion() or _gone(object.get_parent())
	return id != 0 and object == null
