extends RefCounted
## Saves and restores an AnimationTree in mid-motion.
##
## Playback times cannot be written, so restore() drives the tree to them, with
## its transitions and event tracks switched off for the length of the call.

const BASE = "parameters/"
const TIME_PARAMETERS = ["current_length", "current_position", "current_delta"]
const EVENT_TRACKS = [Animation.TYPE_METHOD, Animation.TYPE_AUDIO, Animation.TYPE_ANIMATION]
const EPSILON = 0.000001


func capture(tree: AnimationTree) -> Dictionary:
	var parameters := {}
	for info in tree.get_property_list():
		var path: String = info["name"]
		if path.begins_with(BASE):
			var value: Variant = tree.get(path)
			if typeof(value) != TYPE_OBJECT and typeof(value) != TYPE_NIL:
				parameters[path] = value
	var machines := {}
	var all := _machines_in(tree.tree_root, BASE)
	for base: String in all:
		var playback := _playback(tree, base)
		machines[base] = {"current": String(playback.get_current_node()), "playing": playback.is_playing()}
	return {
		"parameters": parameters,
		"machines": machines,
		"entering": _find_entering(tree, tree.tree_root as AnimationNodeStateMachine, BASE),
		"pose": _capture_pose(tree),
	}


func restore(tree: AnimationTree, data: Dictionary) -> void:
	var root := tree.tree_root as AnimationNodeStateMachine
	if root == null:
		return
	var muted := _mute_events(tree)
	var modes := {}
	var machines := _machines_in(root, BASE)
	for base: String in machines:
		var machine: AnimationNodeStateMachine = machines[base]
		for i in machine.get_transition_count():
			var transition := machine.get_transition(i)
			if not modes.has(transition):
				modes[transition] = transition.advance_mode
				transition.advance_mode = AnimationNodeStateMachineTransition.ADVANCE_MODE_DISABLED
		var playback := _playback(tree, base)
		playback.set_block_signals(true)
		if not _is_grouped(machine):
			playback.start(&"", false) # Drops any request that is still waiting.

	tree.advance(0.0) # A tree's first advance restarts it.
	_restore_machine(tree, data, root, BASE, _playback(tree, BASE), "")

	for base: String in machines:
		_playback(tree, base).set_block_signals(false)
	for transition: AnimationNodeStateMachineTransition in modes:
		transition.advance_mode = modes[transition]
	for item: Array in muted:
		_enable_track(item[0], item[1], true)
	tree.clear_caches()

	var parameters: Dictionary = data["parameters"]
	for path: String in parameters:
		if not TIME_PARAMETERS.has(path.get_file()):
			tree.set(path, parameters[path])
	if data["machines"][BASE]["current"] == "":
		# The saved tree had yet to start.
		tree.active = false
		tree.active = true
	_restore_pose(tree, data["pose"])


# --- The graph ---

func _playback(tree: AnimationTree, base: String) -> AnimationNodeStateMachinePlayback:
	return tree.get(base + "playback") as AnimationNodeStateMachinePlayback


func _is_grouped(machine: AnimationNodeStateMachine) -> bool:
	return machine.state_machine_type == AnimationNodeStateMachine.STATE_MACHINE_TYPE_GROUPED


func _states_of(machine: AnimationNodeStateMachine) -> PackedStringArray:
	var states := PackedStringArray()
	for info in machine.get_property_list():
		var path: String = info["name"]
		if path.begins_with("states/") and path.ends_with("/node"):
			states.append(path.get_slice("/", 1))
	return states


# Parameter path -> state machine, for this node and all beneath it.
func _machines_in(node: AnimationNode, base: String) -> Dictionary:
	var found := {}
	var machine := node as AnimationNodeStateMachine
	if machine != null:
		found[base] = machine
		for state in _states_of(machine):
			found.merge(_machines_in(machine.get_node(state), base + state + "/"))
	return found


# The clip node that a state plays, its parameter path, and its time scales.
func _clip_of(node: AnimationNode, base: String) -> Dictionary:
	if node is AnimationNodeAnimation:
		return {"node": node, "base": base, "scales": []}
	var blend := node as AnimationNodeBlendTree
	if blend == null:
		return {}
	var links: Array = blend.get("node_connections")
	var inputs := {}
	for i in range(0, links.size(), 3):
		if links[i + 1] == 0:
			inputs[String(links[i])] = String(links[i + 2])
	var scales := []
	var current := "output"
	while inputs.has(current):
		current = inputs[current]
		var child := blend.get_node(current)
		if child is AnimationNodeTimeScale:
			scales.append(base + current + "/scale")
		var clip := _clip_of(child, base + current + "/")
		if not clip.is_empty():
			clip["scales"].append_array(scales)
			return clip
	return {}


# The index of a transition that restarts the state, or -1.
func _resetting_transition(machine: AnimationNodeStateMachine, state: String) -> int:
	var found := -1
	for i in machine.get_transition_count():
		if String(machine.get_transition_to(i)) == state and machine.get_transition(i).reset:
			found = i
			if not (machine.get_node(machine.get_transition_from(i)) is AnimationNodeStateMachine):
				break
	return found


# --- Capturing ---

func _number(tree: AnimationTree, path: String) -> float:
	var value: Variant = tree.get(path)
	return 0.0 if typeof(value) == TYPE_NIL else float(value)


# A state that has just been entered is only restarted by the next advance.
# Returns the parameter path of the machine that is at that point, or "".
func _find_entering(tree: AnimationTree, machine: AnimationNodeStateMachine, base: String) -> String:
	if machine == null:
		return ""
	var playback := _playback(tree, base)
	var state := String(playback.get_current_node())
	if state in ["", "Start", "End"] or not playback.is_playing() or not machine.has_node(state):
		return ""
	var node := machine.get_node(state)
	var path := base + state + "/"
	var position := playback.get_current_play_position()
	var length := playback.get_current_length()
	var can_restart := _resetting_transition(machine, state) >= 0
	var at_start := absf(position) < EPSILON

	if node is AnimationNodeStateMachine:
		var inner := _playback(tree, path)
		if can_restart and at_start:
			if not _agree(position, inner.get_current_play_position()) or not _agree(length, inner.get_current_length()):
				return base
			if String(inner.get_current_node()).is_empty():
				return base
		return _find_entering(tree, node as AnimationNodeStateMachine, path)

	var clip := _clip_of(node, path)
	if clip.is_empty() or not can_restart:
		return ""
	var clip_node: AnimationNodeAnimation = clip["node"]
	if not at_start and not clip_node.advance_on_start:
		return ""
	# Until the restart, the state's own times are left over from its last visit.
	if not _agree(position, _number(tree, path + "current_position")):
		return base
	if not _agree(length, _number(tree, path + "current_length")):
		return base
	return base if at_start and not _shows_first_frame(tree, clip_node) else ""


func _agree(a: float, b: float) -> bool:
	return absf(a - b) <= EPSILON * maxf(1.0, absf(a))


func _shows_first_frame(tree: AnimationTree, clip: AnimationNodeAnimation) -> bool:
	var root := tree.get_node_or_null(tree.root_node)
	if root == null or clip.use_custom_timeline or not tree.has_animation(clip.animation):
		return true
	var animation := tree.get_animation(clip.animation)
	var time := 0.0
	if clip.play_mode == AnimationNodeAnimation.PLAY_MODE_BACKWARD:
		time = animation.length
	for track in animation.get_track_count():
		if animation.track_get_type(track) != Animation.TYPE_POSITION_3D:
			continue
		var path := animation.track_get_path(track)
		if not animation.track_is_enabled(track) or animation.track_get_key_count(track) == 0 or path == tree.root_motion_track:
			continue
		var target := root.get_node_or_null(path)
		var actual: Variant = _read_channel(target, path, Animation.TYPE_POSITION_3D)
		if typeof(actual) != TYPE_VECTOR3:
			continue
		var expected := animation.position_track_interpolate(track, time)
		if _bone_of(target, path) >= 0:
			expected *= (target as Skeleton3D).motion_scale
		if expected.distance_to(actual) > 0.001:
			return false
	return true


# --- Restoring ---

# The machine must be the one that the tree is now playing. A grouped machine is
# started through the playback above it (`driver`), with a `prefix`.
func _restore_machine(tree: AnimationTree, data: Dictionary, machine: AnimationNodeStateMachine, base: String, driver: AnimationNodeStateMachinePlayback, prefix: String) -> void:
	var saved: Dictionary = data["machines"][base]
	var current: String = saved["current"]
	# The other states matter too, as they may be resumed where they were left.
	for state in _states_of(machine):
		if state != current and _differs(tree, data, machine.get_node(state), base + state + "/"):
			_restore_state(tree, data, machine, base, state, driver, prefix)
	_restore_state(tree, data, machine, base, "Start" if current.is_empty() else current, driver, prefix)
	if data["entering"] == base:
		_replay_entry(tree, machine, current, driver, prefix)
	elif not saved["playing"] and prefix.is_empty():
		driver.stop()
		tree.advance(0.0)


func _restore_state(tree: AnimationTree, data: Dictionary, machine: AnimationNodeStateMachine, base: String, state: String, driver: AnimationNodeStateMachinePlayback, prefix: String) -> void:
	if not prefix.is_empty() and state in ["Start", "End"]:
		return
	var node := machine.get_node(state)
	var path := base + state + "/"
	var inner := node as AnimationNodeStateMachine
	if inner != null and _is_grouped(inner):
		_restore_machine(tree, data, inner, path, driver, prefix + state + "/")
		return
	driver.start(prefix + state, true)
	tree.advance(0.0)
	if inner != null:
		_restore_machine(tree, data, inner, path, _playback(tree, path), "")
		return

	var clip := _clip_of(node, path)
	if clip.is_empty():
		return
	var clip_base: String = clip["base"]
	for scale_path: String in clip["scales"]:
		tree.set(scale_path, 1.0)
	tree.set(clip_base + "backward", false)
	var position: float = data["parameters"].get(clip_base + "current_position", 0.0)
	if position > 0.0:
		tree.advance(position)
		tree.advance(0.0) # Leaves no root motion behind.


func _differs(tree: AnimationTree, data: Dictionary, node: AnimationNode, base: String) -> bool:
	var machine := node as AnimationNodeStateMachine
	if machine == null:
		var clip := _clip_of(node, base)
		if clip.is_empty():
			return false
		var path: String = clip["base"] + "current_position"
		return _number(tree, path) != float(data["parameters"].get(path, 0.0))
	var playback := _playback(tree, base)
	var saved: Dictionary = data["machines"][base]
	if String(playback.get_current_node()) != saved["current"] or playback.is_playing() != saved["playing"]:
		return true
	for state in _states_of(machine):
		if _differs(tree, data, machine.get_node(state), base + state + "/"):
			return true
	return false


# Takes a real transition into the state, which leaves its restart waiting.
func _replay_entry(tree: AnimationTree, machine: AnimationNodeStateMachine, state: String, driver: AnimationNodeStateMachinePlayback, prefix: String) -> void:
	var index := _resetting_transition(machine, state)
	if index < 0:
		return
	var source := String(machine.get_transition_from(index))
	if source == "Start" and not prefix.is_empty():
		return
	driver.start(prefix + source, false)
	tree.advance(0.0)

	var transition := machine.get_transition(index)
	var forced := {
		"advance_mode": AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO,
		"switch_mode": AnimationNodeStateMachineTransition.SWITCH_MODE_IMMEDIATE,
		"advance_condition": &"",
		"advance_expression": "",
	}
	var original := {}
	var was_blocked := transition.is_blocking_signals()
	transition.set_block_signals(true)
	for property: String in forced:
		original[property] = transition.get(property)
		transition.set(property, forced[property])
	tree.advance(0.0)
	for property: String in original:
		transition.set(property, original[property])
	transition.set_block_signals(was_blocked)


func _mute_events(tree: AnimationTree) -> Array:
	var muted := []
	for clip_name in tree.get_animation_list():
		var animation := tree.get_animation(clip_name)
		for track in animation.get_track_count():
			if EVENT_TRACKS.has(animation.track_get_type(track)) and animation.track_is_enabled(track):
				_enable_track(animation, track, false)
				muted.append([animation, track])
	return muted


# Silently, so that the other users of the clip notice nothing.
func _enable_track(animation: Animation, track: int, enabled: bool) -> void:
	var was_blocked := animation.is_blocking_signals()
	animation.set_block_signals(true)
	animation.track_set_enabled(track, enabled)
	animation.set_block_signals(was_blocked)


# --- The pose ---
# It is stored as it is, since just after a transition it is still the old state's.

func _capture_pose(tree: AnimationTree) -> Array:
	var pose := []
	var root := tree.get_node_or_null(tree.root_node)
	if root == null:
		return pose
	var seen := {}
	for clip_name in tree.get_animation_list():
		var animation := tree.get_animation(clip_name)
		for track in animation.get_track_count():
			var path := animation.track_get_path(track)
			var type: int = animation.track_get_type(track)
			var key := "%d %s" % [type, path]
			if seen.has(key) or not animation.track_is_enabled(track) or path == tree.root_motion_track:
				continue
			seen[key] = true
			var value: Variant = _read_channel(root.get_node_or_null(path), path, type)
			if typeof(value) != TYPE_NIL and typeof(value) < TYPE_RID:
				pose.append([String(path), type, value])
	return pose


func _restore_pose(tree: AnimationTree, pose: Array) -> void:
	var root := tree.get_node_or_null(tree.root_node)
	if root == null:
		return
	for item: Array in pose:
		var text: String = item[0]
		var path := NodePath(text)
		var target := root.get_node_or_null(path)
		if target == null:
			continue
		var property := _channel_property(target, path, item[1])
		if not property.is_empty():
			target.set_indexed(property, item[2])


func _read_channel(target: Node, path: NodePath, type: int) -> Variant:
	if target == null:
		return null
	var property := _channel_property(target, path, type)
	if property.is_empty():
		return null
	return target.get_indexed(property)


func _channel_property(target: Node, path: NodePath, type: int) -> NodePath:
	var channel := ""
	match type:
		Animation.TYPE_VALUE, Animation.TYPE_BEZIER:
			return NodePath(String(path.get_concatenated_subnames()))
		Animation.TYPE_POSITION_3D:
			channel = "position"
		Animation.TYPE_ROTATION_3D:
			channel = "rotation"
		Animation.TYPE_SCALE_3D:
			channel = "scale"
		_:
			return NodePath()
	var bone := _bone_of(target, path)
	if bone >= 0:
		return NodePath(":bones/%d/%s" % [bone, channel])
	return NodePath(channel)


func _bone_of(target: Node, path: NodePath) -> int:
	if target is Skeleton3D and path.get_subname_count() == 1:
		return (target as Skeleton3D).find_bone(path.get_subname(0))
	return -1
