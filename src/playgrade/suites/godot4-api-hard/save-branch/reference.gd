extends RefCounted


static func save_branch(root: Node, path: String) -> void:
	var twins := {}
	_build(root, root, twins)
	for node: Node in twins:
		for entry in node.get_property_list():
			if entry.usage & PROPERTY_USAGE_STORAGE and entry.name != "script":
				var value: Variant = node.get(entry.name)
				twins[node].set(entry.name, twins.get(value) if value is Node else value)
		for group in node.get_groups():
			if not group.begins_with("_"):
				twins[node].add_to_group(group, true)
	var scene := PackedScene.new()
	scene.pack(twins[root])
	ResourceSaver.save(scene, path)
	twins[root].free()


static func _build(node: Node, root: Node, twins: Dictionary) -> void:
	var parent: Node = twins.get(node.get_parent())
	var twin := parent.get_node_or_null(str(node.name)) if parent else null
	if twin == null:
		if node.scene_file_path:
			twin = load(node.scene_file_path).instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
		else:
			twin = ClassDB.instantiate(node.get_class())
			twin.set_script(node.get_script())
		twin.name = node.name
		if parent:
			parent.add_child(twin)
			twin.owner = twins[root]
	twins[node] = twin
	if node.scene_file_path:
		twins[root].set_editable_instance(twin, true)
	for child in node.get_children():
		if not child.is_queued_for_deletion():
			_build(child, root, twins)
