extends RefCounted


static func prune(collection: Variant) -> int:
	var work := [collection]
	var removed := 0
	var next := 0
	while next < work.size():
		var current: Variant = work[next]
		next += 1
		if not current.is_read_only():
			removed += current.size()
			current.assign(_survivors(current))
			removed -= current.size()
		for item: Variant in current.values() if current is Dictionary else current:
			if typeof(item) in [TYPE_ARRAY, TYPE_DICTIONARY]:
				if not work.any(func(other: Variant) -> bool: return is_same(other, item)):
					work.append(item)
	return removed


static func _survivors(current: Variant) -> Variant:
	var kept := []
	if current is Array:
		for item: Variant in current:
			if _lives(item):
				kept.append(item)
		return kept
	var entries := {}
	var values: Array = current.values()
	var index := 0
	for key: Variant in current.keys():
		if _lives(key) and _lives(values[index]):
			entries[key] = values[index]
		index += 1
	return entries


static func _lives(item: Variant) -> bool:
	if typeof(item) in [TYPE_CALLABLE, TYPE_SIGNAL]:
		if item.get_object_id() == 0:
			return true
		item = instance_from_id(item.get_object_id())
		if item == null:
			return false
	if typeof(item) != TYPE_OBJECT or is_same(item, instance_from_id(0)):
		return true
	if not is_instance_valid(item):
		return false
	var node := item as Node
	while node and not node.is_queued_for_deletion():
		node = node.get_parent()
	return node == null
