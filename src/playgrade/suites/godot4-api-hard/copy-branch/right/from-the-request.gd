extends RefCounted
## Copies a branch of nodes that was made in code.
##
## Node.duplicate() will not do: generated names cannot be kept, which breaks
## paths, and it leaves out the connections that are not persistent.


static func copy(root: Node) -> Node:
	return Job.new().run(root)


class Job:
	extends RefCounted

	## Groups that the engine puts nodes in by itself.
	const ENGINE_GROUPS: Array[String] = [
		"_vp_", "__cameras", "_root_canvas", "_viewports", "_picking_viewports",
		"_world_environment_", "_world_camera_attributes_", "_world_compositor_",
		"_canvas_modulate_",
	]

	var _root: Node
	var _twins := {} # Original node -> its match in the copy.
	var _cloned: Array[Node] = [] # The originals, without controls' built-in parts.
	var _button_groups := {}
	var _root_name_pinned := false

	func run(root: Node) -> Node:
		_root = root
		var result := _clone(root)
		for node in _cloned:
			_copy_properties(node, _twins[node])
		for node: Node in _twins:
			_copy_connections(node, _twins[node])
		return result

	func _clone(node: Node) -> Node:
		var twin: Node = ClassDB.instantiate(node.get_class())
		if node.get_script() != null:
			twin.set_script(node.get_script())
		if _is_named(node):
			twin.name = node.name
		_twins[node] = twin
		_cloned.append(node)

		for group in node.get_groups():
			if not _is_engine_group(group):
				twin.add_to_group(group)

		var parts := twin.get_children(true)
		var ordinary := {}
		for child in node.get_children():
			ordinary[child] = true
		var side := Node.INTERNAL_MODE_FRONT
		for child in node.get_children(true):
			if ordinary.has(child):
				side = Node.INTERNAL_MODE_BACK
				twin.add_child(_clone(child))
			elif not parts.is_empty() and parts[0].get_class() == child.get_class():
				_pair_parts(child, parts.pop_front())
			elif child.get_script() != null or _is_named(child):
				twin.add_child(_clone(child), false, side)
		return twin

	## Matches up the internal nodes that a class makes for itself.
	func _pair_parts(node: Node, twin: Node) -> void:
		_twins[node] = twin
		for i in mini(node.get_child_count(true), twin.get_child_count(true)):
			var child := node.get_child(i, true)
			var other := twin.get_child(i, true)
			if child.get_class() == other.get_class():
				_pair_parts(child, other)

	func _is_named(node: Node) -> bool:
		return node.name != &"" and not String(node.name).contains("@")

	func _is_engine_group(group: String) -> bool:
		for prefix in ENGINE_GROUPS:
			if group.begins_with(prefix):
				return true
		return false

	func _copy_properties(node: Node, twin: Node) -> void:
		var mixer := node as AnimationMixer
		var track_base: Node = null
		if mixer != null:
			track_base = mixer.get_node_or_null(mixer.root_node)
			# A tree that names a player takes its libraries from that player.
			var tree := node as AnimationTree
			if tree == null or tree.anim_player.is_empty():
				for key in mixer.get_animation_library_list():
					var library := _map_library(mixer.get_animation_library(key), track_base)
					(twin as AnimationMixer).add_animation_library(key, library)

		for property in node.get_property_list():
			var key: String = property["name"]
			var usage: int = property["usage"]
			if (usage & PROPERTY_USAGE_STORAGE) == 0 or key == "script":
				continue
			if mixer != null and (key == "libraries" or key.begins_with("libraries/")):
				continue
			var base: Node = track_base if mixer != null and key == "root_motion_track" else node
			var value: Variant = _map_value(node.get(key), base)
			if (usage & PROPERTY_USAGE_ALWAYS_DUPLICATE) != 0 and value is Resource:
				value = value.duplicate()
			twin.set(key, value)

	func _map_value(value: Variant, base: Node) -> Variant:
		match typeof(value):
			TYPE_OBJECT:
				if not is_instance_valid(value):
					return null
				if value is ButtonGroup:
					return _map_button_group(value)
				return _twins.get(value, value)
			TYPE_NODE_PATH:
				return _map_path(value, base)
			TYPE_ARRAY:
				var items: Array = value.duplicate() # Keeps the element type.
				for i in items.size():
					items[i] = _map_value(items[i], base)
				return items
			TYPE_DICTIONARY:
				var entries: Dictionary = value.duplicate()
				entries.clear()
				for key: Variant in value:
					entries[_map_value(key, base)] = _map_value(value[key], base)
				return entries
		if typeof(value) >= TYPE_PACKED_BYTE_ARRAY:
			return value.duplicate()
		return value

	## Radio buttons that are all in the branch get a group of their own.
	func _map_button_group(group: ButtonGroup) -> ButtonGroup:
		if not _button_groups.has(group):
			var inside := not group.get_buttons().is_empty()
			for button in group.get_buttons():
				inside = inside and _twins.has(button)
			_button_groups[group] = group.duplicate() if inside else group
		return _button_groups[group]

	## Turns a path from `base` into the path that the copy needs.
	func _map_path(path: NodePath, base: Node) -> NodePath:
		if base == null or path.get_name_count() == 0:
			return path
		var target := base.get_node_or_null(path)
		if target == null:
			return path

		var names: String
		if not _twins.has(target):
			if path.is_absolute():
				return path
			names = String(base.get_path_to(target))
		elif _twins.has(base):
			var twin_base: Node = _twins[base]
			if not path.is_absolute() and twin_base.get_node_or_null(path) == _twins[target]:
				return path
			names = String(twin_base.get_path_to(_twins[target]))
		else:
			# The way in from outside goes through the copy's name, so that must
			# be one that it can keep when it is added.
			var twin_root: Node = _twins[_root]
			if not _root_name_pinned:
				_root_name_pinned = true
				twin_root.name = "%s_%d" % [String(_root.name).validate_node_name(), twin_root.get_instance_id()]
			names = String(twin_root.name)
			if base != _root.get_parent():
				names = String(base.get_path_to(_root.get_parent())) + "/" + names
			if target != _root:
				names += "/" + String(twin_root.get_path_to(_twins[target]))

		if path.get_subname_count() > 0:
			names += ":" + String(path.get_concatenated_subnames())
		return NodePath(names)

	## Libraries and clips are shared, unless a track needs another path.
	func _map_library(library: AnimationLibrary, base: Node) -> AnimationLibrary:
		var clips := {}
		var differs := false
		for key in library.get_animation_list():
			var source := library.get_animation(key)
			var clip := source
			for track in source.get_track_count():
				var path := _map_path(source.track_get_path(track), base)
				if path != source.track_get_path(track):
					if clip == source:
						clip = source.duplicate() as Animation
					clip.track_set_path(track, path)
					differs = true
			clips[key] = clip
		if not differs:
			return library
		var result := AnimationLibrary.new()
		result.resource_name = library.resource_name
		for key: StringName in clips:
			result.add_animation(key, clips[key])
		return result

	func _copy_connections(node: Node, twin: Node) -> void:
		for info in node.get_signal_list():
			var signal_name: String = info["name"]
			if not twin.has_signal(signal_name):
				twin.add_user_signal(signal_name, info["args"])
			for connection in node.get_signal_connection_list(signal_name):
				var callable: Callable = connection["callable"]
				var target := callable.get_object()
				if not is_instance_valid(target):
					continue
				# The engine's own connections, and lambdas, name no real method.
				var method := callable.get_method()
				if method == &"" or not target.has_method(method):
					continue
				var receiver: Object = _twins.get(target, target)
				var mapped := Callable(receiver, method)
				var bound := callable.get_bound_arguments()
				if not bound.is_empty():
					mapped = mapped.bindv(bound.duplicate(true))
				if callable.get_unbound_arguments_count() > 0:
					mapped = mapped.unbind(callable.get_unbound_arguments_count())
				if not twin.is_connected(signal_name, mapped):
					twin.connect(signal_name, mapped, connection["flags"])
