extends RefCounted


func capture(tree: AnimationTree) -> Dictionary:
	var data := {"values": {}, "states": {}, "clocks": {}}
	for property in tree.get_property_list():
		var key: String = property.name
		if key.ends_with("/scale") or "/conditions/" in key:
			data.values[key] = tree.get(key)
		elif key.ends_with("/current_position"):
			data.clocks[key] = tree.get(key)
		elif key.ends_with("/playback") and tree.get(key).get_current_node():
			data.states[key] = tree.get(key).get_current_node()
	return data


func restore(tree: AnimationTree, data: Dictionary) -> void:
	# While it catches up, every time scale is 1 and every condition is false.
	for key: String in data.values:
		tree.set(key, type_convert(key.ends_with("/scale"), typeof(data.values[key])))
	_quietly(tree, _replay.bind(tree, data))
	for key: String in data.values:
		tree.set(key, data.values[key])


func _replay(tree: AnimationTree, data: Dictionary) -> void:
	var keys: Array = data.states.keys()
	keys.sort_custom(func(a: String, b: String) -> bool: return a.length() < b.length())
	tree.advance(0)
	for key: String in keys:
		tree.get(key).start(data.states[key])
		tree.advance(0)
	# The clocks are read-only while the tree is in the scene.
	var parent := tree.get_parent()
	var place := tree.get_index()
	parent.remove_child(tree)
	for key: String in data.clocks:
		tree.set(key, data.clocks[key])
	parent.add_child(tree)
	parent.move_child(tree, place)
	tree.advance(0)


func _quietly(tree: AnimationTree, action: Callable) -> void:
	var muted := []
	for title in tree.get_animation_list():
		var clip := tree.get_animation(title)
		for track in clip.get_track_count():
			if clip.track_get_type(track) == Animation.TYPE_METHOD and clip.track_is_enabled(track):
				clip.track_set_enabled(track, false)
				muted.append(clip.track_set_enabled.bind(track, true))
	action.call()
	for unmute: Callable in muted:
		unmute.call()
