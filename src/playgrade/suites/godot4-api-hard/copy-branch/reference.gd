extends RefCounted


static func copy(root: Node) -> Node:
	var result := _clone(root)
	var twins := {}
	_pair(root, result, twins)
	for node: Node in twins:
		for property in node.get_property_list():
			var value: Variant = node.get(property.name)
			if (
				property.usage & PROPERTY_USAGE_STORAGE
				and (value is Node or value is Array or value is NodePath)
			):
				twins[node].set(property.name, _map(value, node, twins))
		_connect(node, twins)
		if node is AnimationPlayer:
			_retarget(node, twins)
	return result


## Automatic names do not survive, so the engine's own matching by path cannot be used.
static func _clone(root: Node) -> Node:
	return root.duplicate(Node.DUPLICATE_GROUPS | Node.DUPLICATE_SCRIPTS)


static func _pair(node: Node, twin: Node, twins: Dictionary) -> void:
	twins[node] = twin
	for index in node.get_child_count():
		_pair(node.get_child(index), twin.get_child(index), twins)


static func _map(value: Variant, from: Node, twins: Dictionary) -> Variant:
	if value is Array:
		var list: Array = value.duplicate()
		for index in list.size():
			list[index] = _map(list[index], from, twins)
		return list
	if value is NodePath and from.get_node_or_null(value) in twins:
		var path := str(twins[from].get_path_to(twins[from.get_node(value)]))
		return NodePath(
			path + (":" + value.get_concatenated_subnames() if value.get_subname_count() else "")
		)
	return twins.get(value, value)


static func _connect(node: Node, twins: Dictionary) -> void:
	for declared in node.get_signal_list():
		for link in node.get_signal_connection_list(declared.name):
			var old: Callable = link.callable
			var target := old.get_object()
			if target == null or not target.has_method(old.get_method()):
				continue
			var method := Callable(twins.get(target, target), old.get_method()).bindv(
				old.get_bound_arguments()
			)
			if old.get_unbound_arguments_count():
				method = method.unbind(old.get_unbound_arguments_count())
			twins[node].connect(declared.name, method, link.flags)


static func _retarget(player: AnimationPlayer, twins: Dictionary) -> void:
	for title in player.get_animation_library_list():
		var library := AnimationLibrary.new()
		for key in player.get_animation_library(title).get_animation_list():
			var clip: Animation = player.get_animation_library(title).get_animation(key).duplicate()
			for track in clip.get_track_count():
				clip.track_set_path(
					track,
					_map(clip.track_get_path(track), player.get_node(player.root_node), twins)
				)
			library.add_animation(key, clip)
		twins[player].remove_animation_library(title)
		twins[player].add_animation_library(title, library)
