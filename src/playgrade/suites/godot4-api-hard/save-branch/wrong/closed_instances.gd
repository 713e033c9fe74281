extends RefCounted


static func save_branch(root: Node, path: String) -> void:
	var owners := {}
	var opened: Array[Node] = []
	_prepare(root, root, owners, opened)
	var scene := PackedScene.new()
	scene.pack(root)
	# Only instances made for editing know the values that their files give them.
	var draft := scene.instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	for twin in draft.find_children("*", "", true, true):
		var original := root.get_node(draft.get_path_to(twin))
		for entry in original.get_property_list():
			if entry.usage & PROPERTY_USAGE_STORAGE and entry.type != TYPE_OBJECT:
				twin.set(entry.name, original.get(entry.name))
	var result := PackedScene.new()
	result.pack(draft)
	draft.free()
	ResourceSaver.save(result, path)
	for node in opened:
		root.set_editable_instance(node, false)
	for node: Node in owners:
		node.owner = owners[node]


static func _prepare(node: Node, root: Node, owners: Dictionary, opened: Array[Node]) -> void:
	# Only persistent groups are packed, and adding a group again does not change that flag.
	for group in node.get_groups():
		if not group.begins_with("_"):
			node.remove_from_group(group)
			node.add_to_group(group, true)
	for child in node.get_children():
		if child.is_queued_for_deletion():
			owners[child] = child.owner
			child.owner = null
			continue
		if child.owner == null or not root.is_ancestor_of(child.owner):
			owners[child] = child.owner
			child.owner = root
		if child.scene_file_path and not root.is_editable_instance(child):
			root.set_editable_instance(child, false)
			opened.append(child)
		_prepare(child, root, owners, opened)
