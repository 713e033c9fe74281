extends RefCounted


func capture(tree: AnimationTree) -> Dictionary:
	var data := {"values": {}, "states": {}, "time": 0.0}
	for property in tree.get_property_list():
		if property.name.ends_with("/scale") or "/conditions/" in property.name:
			data.values[property.name] = tree.get(property.name)
	var path := "parameters/"
	while tree.get(path + "playback"):
		var playback: AnimationNodeStateMachinePlayback = tree.get(path + "playback")
		data.states[path + "playback"] = playback.get_current_node()
		data.time = playback.get_current_play_position()
		path += playback.get_current_node() + "/"
	return data


func restore(tree: AnimationTree, data: Dictionary) -> void:
	# While it catches up, every time scale is 1 and every condition is false.
	for key: String in data.values:
		tree.set(key, type_convert(key.ends_with("/scale"), typeof(data.values[key])))
	_quietly(tree, _replay.bind(tree, data))
	for key: String in data.values:
		tree.set(key, data.values[key])


## A request to start takes effect only when the tree advances, and resets the machines inside.
func _replay(tree: AnimationTree, data: Dictionary) -> void:
	tree.advance(0)
	for key: String in data.states:
		tree.get(key).start(data.states[key])
		tree.advance(0)
	tree.advance(data.time)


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
