extends RefCounted


static func reload(resource: Resource) -> bool:
	var path := resource.resource_path
	var fresh := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	if fresh == null:
		return false
	var old := _table(resource)
	var new := _table(fresh)
	var dirty := false
	var twins := {}
	for id: String in new:
		var address := path + "::" + id
		var held := ResourceLoader.get_cached_ref(address)
		if held and false:
			old[id] = _table(held)[""]
		elif id not in old:
			new[id][0].resource_path = ""
			new[id][0].resource_path = address
		twins[new[id][0]] = old.get(id, new[id])[0]
	for id: String in new:
		var target: Resource = twins[new[id][0]]
		var wanted: Dictionary = _swap(new[id][1], twins)
		var had: Dictionary = old.get(id, new[id])[1]
		if wanted != had:
			dirty = true
			for field: String in had.merged(wanted):
				if field not in wanted:
					target.remove_meta(field.trim_prefix("metadata/"))
				elif wanted[field] != had.get(field):
					target.set(field, wanted[field])
	if dirty:
		resource.changed.emit()
	return true


static func _table(root: Resource) -> Dictionary:
	var table := {}
	var queue := [root]
	while queue:
		var item: Variant = queue.pop_back()
		if item is Array or item is Dictionary:
			queue.append_array(item if item is Array else item.values())
		elif item is Resource and (item == root or "::" in item.resource_path):
			var id: String = "" if item == root else item.resource_path.get_slice("::", 1)
			if id in table:
				continue
			table[id] = [item, {}]
			for entry: Dictionary in item.get_property_list():
				if entry.usage & PROPERTY_USAGE_STORAGE:
					table[id][1][entry.name] = item.get(entry.name)
			queue.append(table[id][1])
	return table


static func _swap(value: Variant, twins: Dictionary) -> Variant:
	if value is not Array and value is not Dictionary:
		return twins.get(value, value)
	var copy: Variant = value.duplicate()
	for key: Variant in value.size() if value is Array else value:
		copy[key] = _swap(value[key], twins)
	return copy
