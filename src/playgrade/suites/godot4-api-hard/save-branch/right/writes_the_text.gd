extends RefCounted


static func save_branch(root: Node, path: String) -> void:
	var files := []
	var sections := PackedStringArray()
	_write(root, root, null, files, sections)
	var text := "[gd_scene format=3]\n"
	for index in files.size():
		text += (
			'[ext_resource type="%s" path="%s" id="%d"]\n'
			% [files[index].get_class(), files[index].resource_path, index]
		)
	FileAccess.open(path, FileAccess.WRITE).store_string(text + "".join(sections))


static func _link(resource: Resource, files: Array) -> String:
	if resource not in files:
		files.append(resource)
	return 'ExtResource("%d")' % files.find(resource)


static func _write(
	node: Node, root: Node, model: Node, files: Array, sections: PackedStringArray
) -> void:
	var head := '[node name="%s"' % node.name
	if node != root:
		head += ' parent="%s"' % root.get_path_to(node.get_parent())
	var made := model == null
	if made and node.scene_file_path:
		model = load(node.scene_file_path).instantiate()
		head += " instance=" + _link(load(node.scene_file_path), files)
	elif made:
		model = ClassDB.instantiate(node.get_class())
		head += ' type="%s"' % node.get_class()
	var lines := ""
	var links := PackedStringArray()
	for entry in node.get_property_list():
		var value: Variant = node.get(entry.name)
		if entry.usage & PROPERTY_USAGE_STORAGE and value != model.get(entry.name):
			if value is Node:
				links.append(entry.name)
				value = node.get_path_to(value)
			lines += (
				"%s = %s\n"
				% [entry.name, _link(value, files) if value is Resource else var_to_str(value)]
			)
	var groups := node.get_groups().map(str).filter(
		func(group: String) -> bool: return group[0] != "_"
	)
	sections.append(
		"%s node_paths=%s groups=%s]\n%s" % [head, var_to_str(links), var_to_str(groups), lines]
	)
	for child in node.get_children():
		if not child.is_queued_for_deletion():
			_write(child, root, model.get_node_or_null(str(child.name)), files, sections)
	if made:
		model.free()
