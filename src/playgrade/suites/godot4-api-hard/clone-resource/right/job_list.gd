extends RefCounted


static func clone(source: Resource) -> Resource:
	var made := {}
	var jobs := []
	var result := _blank(source, made, jobs)
	var writes := []
	while jobs:
		var original: Resource = jobs.pop_front()
		for entry in original.get_property_list():
			if entry.usage & (PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_SCRIPT_VARIABLE):
				var value: Variant = _translate(original.get(entry.name), made, jobs)
				writes.append([made[original], entry.name, value])
	while writes:
		for write: Array in writes:
			write[0].set(write[1], write[2])
		var left := writes.filter(
			func(write: Array) -> bool: return write[0].get(write[1]) != write[2]
		)
		writes = left if left.size() < writes.size() else []
	return result


static func _blank(original: Resource, made: Dictionary, jobs: Array) -> Resource:
	var script: Script = original.get_script()
	var blank: Resource = script.new() if script else ClassDB.instantiate(original.get_class())
	for key in blank.get_meta_list():
		blank.set_meta(key, null)
	made[original] = blank
	jobs.append(original)
	return blank


static func _translate(value: Variant, made: Dictionary, jobs: Array) -> Variant:
	if typeof(value) == TYPE_OBJECT and not is_instance_valid(value):
		value = null
	if value is Resource and value not in made and value is not Script and value.is_built_in():
		return _blank(value, made, jobs)
	var result: Variant = (
		value.duplicate() if typeof(value) >= TYPE_DICTIONARY else made.get(value, value)
	)
	if value is Array:
		result.assign(value.map(_translate.bind(made, jobs)))
	elif value is Dictionary:
		for key: Variant in value:
			result.erase(key)
			result[_translate(key, made, jobs)] = _translate(value[key], made, jobs)
	return result
