extends RefCounted
## Saves a branch of the running game as a scene file.
##
## PackedScene.pack() needs owners, and instance state that only the editor
## keeps. So the scene's data is built here, by comparing each live node with a
## fresh one. The live nodes are only read.


static func save_branch(root: Node, path: String) -> void:
	var error := ResourceSaver.save(Packer.new().pack(root), path)
	if error != OK:
		push_error("Could not save '%s': %s" % [path, error_string(error)])


class Entry:
	var node: Node
	var parent: Entry
	var scene: PackedScene # Set for the root of an instance.
	var supplied := false # An instance, or a constructor, already makes this node.
	var needed := false
	var editable := false
	var index := -1
	var id := -1
	var properties := [] # Of [name, value, is it a path to a node].
	var groups := []


class Packer:
	# From the engine's SceneState.
	const TYPE_INSTANTIATED = 0x7FFFFFFF
	const NAME_INDEX_BITS = 18
	const FLAG_PROPERTY_IS_NODE = 1 << 30
	const CONNECTION_FLAGS = 31

	const MAX_DEPTH = 64
	const DERIVED_LAYOUT = ["layout_mode", "anchors_preset"]

	var _root: Node
	var _entries := {} # Node -> Entry, in tree order.
	var _connections := []
	var _names := {}
	var _variants := []

	func pack(root: Node) -> PackedScene:
		_root = root
		_visit(root, null, null, null)
		for entry: Entry in _entries.values():
			if not entry.supplied or not entry.properties.is_empty() or not entry.groups.is_empty():
				_require(entry)
		var links := []
		for link: Dictionary in _connections:
			if _entries.has(link["to"]):
				_require(_entries[link["from"]])
				_require(_entries[link["to"]])
				links.append(link)
		return _build(links)

	# `fresh` is the node as it would load with nothing saved for it, if something
	# above it makes it. `fresh_top` is the root of the tree that it is in.
	func _visit(node: Node, parent: Entry, fresh: Node, fresh_top: Node) -> Entry:
		var entry := Entry.new()
		entry.node = node
		entry.parent = parent
		entry.supplied = fresh != null
		if fresh == null:
			if node != _root and not node.scene_file_path.is_empty():
				entry.scene = load(node.scene_file_path) as PackedScene
			if entry.scene != null:
				fresh = entry.scene.instantiate()
			elif ClassDB.can_instantiate(node.get_class()):
				fresh = ClassDB.instantiate(node.get_class())
			if fresh == null:
				push_warning("The node '%s' cannot be saved." % node.name)
				return entry
			fresh_top = fresh
		_entries[node] = entry

		_read_properties(entry, fresh, fresh_top)
		_read_connections(node, fresh)
		var is_plain := not entry.supplied and entry.scene == null
		for group in node.get_groups():
			# The engine's own groups begin with an underscore.
			if not String(group).begins_with("_") and (is_plain or not fresh.is_in_group(group)):
				entry.groups.append(group)
		_visit_children(entry, fresh, fresh_top)

		if not entry.supplied:
			fresh.free()
		return entry

	func _visit_children(entry: Entry, fresh: Node, fresh_top: Node) -> void:
		var by_name := {}
		var unnamed_classes := [] # Of children that a constructor makes anew.
		for child in fresh.get_children():
			if child.owner == null and String(child.name).begins_with("@"):
				unnamed_classes.append(child.get_class())
			else:
				by_name[child.name] = child

		var position := 0
		var added := {} # Entry -> position, since the last supplied child.
		for child in entry.node.get_children():
			if child.is_queued_for_deletion():
				continue
			var twin: Node = by_name.get(child.name)
			var is_supplied := true
			if twin != null and twin.get_class() == child.get_class():
				_visit(child, entry, twin, fresh_top)
			elif child.owner == null and String(child.name).begins_with("@") and unnamed_classes.has(child.get_class()):
				unnamed_classes.erase(child.get_class())
			else:
				is_supplied = false
				added[_visit(child, entry, null, null)] = position
			if is_supplied:
				for earlier: Entry in added:
					earlier.index = added[earlier]
				added.clear()
			position += 1

	func _read_properties(entry: Entry, fresh: Node, fresh_top: Node) -> void:
		var node := entry.node
		var node_script: Variant = node.get_script()
		if not _same(node_script, fresh.get_script(), {}):
			entry.properties.append(["script", node_script, false])
			fresh.set_script(node_script)

		var from_file := entry.supplied or entry.scene != null
		var stored := _stored_names(node)
		for property in stored:
			if property == "script":
				continue
			if node is Control and from_file and DERIVED_LAYOUT.has(property):
				continue
			var live := _encode(node.get(property), node, _root)
			var original := _encode(fresh.get(property), fresh, fresh_top)
			if _same(live[0], original[0], {}):
				continue
			entry.properties.append([property, live[0], live[1]])
			if node is Control and (DERIVED_LAYOUT.has(property) or property.begins_with("anchor_")):
				# These change other properties, as they will when the file loads.
				fresh.set(property, live[0])

		# Metadata and theme overrides that the game has removed.
		for property in _stored_names(fresh):
			if property.begins_with("metadata/") or property.begins_with("theme_override_"):
				if not stored.has(property) and typeof(fresh.get(property)) != TYPE_NIL:
					entry.properties.append([property, null, false])

	func _read_connections(node: Node, fresh: Node) -> void:
		for info in node.get_signal_list():
			var signal_name: String = info["name"]
			for connection in node.get_signal_connection_list(signal_name):
				var flags: int = connection["flags"]
				var callable: Callable = connection["callable"]
				if (flags & CONNECT_PERSIST) == 0 or not callable.is_valid():
					continue
				var target := callable.get_object() as Node
				if target == null or not _is_within(target, _root) or not target.has_method(callable.get_method()):
					continue
				if not _has_connection(fresh, signal_name, node.get_path_to(target), callable.get_method()):
					_connections.append({
						"from": node, "to": target, "name": signal_name,
						"callable": callable, "flags": flags & CONNECTION_FLAGS,
					})

	func _has_connection(fresh: Node, signal_name: String, path: NodePath, method: StringName) -> bool:
		var target := fresh.get_node_or_null(path)
		if target == null or not fresh.has_signal(signal_name):
			return false
		for connection in fresh.get_signal_connection_list(signal_name):
			var callable: Callable = connection["callable"]
			if callable.get_object() == target and callable.get_method() == method:
				return true
		return false

	func _stored_names(object: Object) -> PackedStringArray:
		var names := PackedStringArray()
		for info in object.get_property_list():
			if info["usage"] & PROPERTY_USAGE_STORAGE:
				names.append(info["name"])
		return names

	# Returns [the value to store, whether it holds paths that stand for nodes].
	func _encode(value: Variant, base: Node, top: Node) -> Array:
		if _is_node(value):
			var path := _path_to(value, base, top)
			return [null, false] if path.is_empty() else [path, true]
		if typeof(value) == TYPE_ARRAY and _is_node_array(value):
			var paths := []
			for i in value.size():
				paths.append(_path_to(value[i], base, top))
			return [paths, true]
		if typeof(value) == TYPE_DICTIONARY:
			var source: Dictionary = value
			var node_keys := _is_node_class(source.get_typed_key_class_name())
			var node_values := _is_node_class(source.get_typed_value_class_name())
			if node_keys or node_values:
				var keys := source.keys()
				var values := source.values()
				var mapped := {}
				for i in keys.size():
					var key: Variant = keys[i]
					if node_keys:
						key = _path_to(keys[i], base, top)
						if key.is_empty():
							continue
					if node_values:
						mapped[key] = _path_to(values[i], base, top)
					else:
						mapped[key] = _storable(values[i], 0)
				return [mapped, true]
		return [_storable(value, 0), false]

	# Of all objects, only resources can be stored as values.
	func _storable(value: Variant, depth: int) -> Variant:
		if depth > MAX_DEPTH:
			return null
		match typeof(value):
			TYPE_OBJECT:
				if is_instance_valid(value) and value is Resource:
					return value
				return null
			TYPE_ARRAY:
				var array: Array = value.duplicate()
				for i in array.size():
					array[i] = _storable(array[i], depth + 1)
				return array
			TYPE_DICTIONARY:
				var dictionary: Dictionary = value.duplicate()
				var keys := dictionary.keys()
				var values := dictionary.values()
				dictionary.clear()
				for i in keys.size():
					if typeof(keys[i]) != TYPE_OBJECT or _storable(keys[i], depth) != null:
						dictionary[keys[i]] = _storable(values[i], depth + 1)
				return dictionary
		return value

	func _is_node(value: Variant) -> bool:
		return is_instance_valid(value) and value is Node

	func _is_node_class(type: StringName) -> bool:
		return type != &"" and ClassDB.is_parent_class(type, &"Node")

	func _is_node_array(array: Array) -> bool:
		if array.is_typed():
			return _is_node_class(array.get_typed_class_name())
		var found := false
		for i in array.size():
			if _is_node(array[i]):
				found = true
			elif is_instance_valid(array[i]) or not (typeof(array[i]) in [TYPE_NIL, TYPE_OBJECT]):
				return false
		return found

	func _path_to(value: Variant, base: Node, top: Node) -> NodePath:
		if _is_node(value) and _is_within(value, top):
			return base.get_path_to(value)
		return NodePath()

	func _is_within(node: Node, top: Node) -> bool:
		while node != null and node != top:
			if node.is_queued_for_deletion():
				return false
			node = node.get_parent()
		return node != null

	func _same(a: Variant, b: Variant, compared: Dictionary) -> bool:
		var a_is_null: bool = typeof(a) == TYPE_NIL or (typeof(a) == TYPE_OBJECT and not is_instance_valid(a))
		var b_is_null: bool = typeof(b) == TYPE_NIL or (typeof(b) == TYPE_OBJECT and not is_instance_valid(b))
		if a_is_null or b_is_null:
			return a_is_null and b_is_null
		if typeof(a) != typeof(b):
			return false
		if is_same(a, b):
			return true
		match typeof(a):
			TYPE_OBJECT:
				return _same_resource(a as Resource, b as Resource, compared)
			TYPE_DICTIONARY:
				return _same(a.keys(), b.keys(), compared) and _same(a.values(), b.values(), compared)
			TYPE_ARRAY:
				if a.size() != b.size():
					return false
				for i in a.size():
					if not _same(a[i], b[i], compared):
						return false
				return true
		return a == b

	# Each instance has its own copy of a resource that is local to its scene.
	func _same_resource(a: Resource, b: Resource, compared: Dictionary) -> bool:
		if a == null or b == null or a.get_class() != b.get_class():
			return false
		if _is_file(a) or _is_file(b):
			return a.resource_path == b.resource_path
		var pair := [a.get_instance_id(), b.get_instance_id()]
		if compared.has(pair):
			return true
		compared[pair] = true
		var names := _stored_names(a)
		if names != _stored_names(b):
			return false
		for property in names:
			if not _same(a.get(property), b.get(property), compared):
				return false
		return true

	func _is_file(resource: Resource) -> bool:
		return not resource.resource_path.is_empty() and not resource.resource_path.contains("::")

	func _require(entry: Entry) -> void:
		while entry != null and not entry.needed:
			entry.needed = true
			var holder := entry.node.owner
			if entry.supplied and holder != null and holder != _root and _entries.has(holder):
				_entries[holder].editable = true
			entry = entry.parent

	func _build(links: Array) -> PackedScene:
		var nodes := PackedInt32Array()
		var editable := []
		var count := 0
		for entry: Entry in _entries.values():
			if not entry.needed:
				continue
			entry.id = count
			count += 1
			if entry.editable:
				editable.append(_root.get_path_to(entry.node))
			nodes.append(entry.parent.id if entry.parent != null else -1)
			nodes.append(-1 if entry.parent == null or entry.supplied else 0) # The owner.
			if entry.supplied or entry.scene != null:
				nodes.append(TYPE_INSTANTIATED)
			else:
				nodes.append(_name_id(entry.node.get_class()))
			nodes.append(_name_id(entry.node.name) | ((entry.index + 1) << NAME_INDEX_BITS))
			nodes.append(_variant_id(entry.scene) if entry.scene != null else -1)
			nodes.append(entry.properties.size())
			for property: Array in entry.properties:
				nodes.append(_name_id(property[0]) | (FLAG_PROPERTY_IS_NODE if property[2] else 0))
				nodes.append(_variant_id(property[1]))
			nodes.append(entry.groups.size())
			for group: StringName in entry.groups:
				nodes.append(_name_id(group))

		var connections := PackedInt32Array()
		for link: Dictionary in links:
			var callable: Callable = link["callable"]
			var binds := callable.get_bound_arguments()
			connections.append(_entries[link["from"]].id)
			connections.append(_entries[link["to"]].id)
			connections.append(_name_id(link["name"]))
			connections.append(_name_id(callable.get_method()))
			connections.append(link["flags"])
			connections.append(binds.size())
			for bound: Variant in binds:
				connections.append(_variant_id(_storable(bound, 0)))
			connections.append(callable.get_unbound_arguments_count())

		var scene := PackedScene.new()
		var bundle: Dictionary = scene.get("_bundled")
		bundle["names"] = PackedStringArray(_names.keys())
		bundle["variants"] = _variants
		bundle["node_count"] = count
		bundle["nodes"] = nodes
		bundle["conn_count"] = links.size()
		bundle["conns"] = connections
		bundle["editable_instances"] = editable
		if bundle.has("node_ids"):
			var ids := PackedInt32Array()
			ids.resize(count)
			ids.fill(0) # Unassigned.
			bundle["node_ids"] = ids
		scene.set("_bundled", bundle)
		return scene

	func _name_id(text: String) -> int:
		return _names.get_or_add(text, _names.size())

	func _variant_id(value: Variant) -> int:
		_variants.append(value)
		return _variants.size() - 1
