extends AnimationPlayer
## A player whose clip can be interrupted by a flinch, and then carries on.

var _flinch: StringName = &"" # The flinch in progress, if any.
var _flinch_ended := false
var _saved := {} # What it interrupted. Empty if nothing is to follow.

var _fresh := false # The current clip was started, but not yet processed.
var _finishing := false # The engine is announcing the end of a clip.
var _switched := false # A clip ended in the step that is being processed.
var _stopped := false
var _shown_at := -1.0 # The position that was last applied.


func _init() -> void:
	animation_started.connect(_on_clip_started)
	animation_finished.connect(_on_clip_finished)
	animation_changed.connect(_on_queue_advanced)
	current_animation_changed.connect(_on_current_clip_changed)
	mixer_applied.connect(_on_applied)


func interrupt(clip: StringName) -> void:
	if not has_animation(clip):
		push_error("Animation not found: %s." % clip)
	elif _finishing and is_playing() and not get_queue().is_empty():
		# The engine is in the middle of taking the next clip from the queue.
		_begin_flinch.call_deferred(clip)
	else:
		_begin_flinch(clip)


func _begin_flinch(clip: StringName) -> void:
	if _flinch == &"":
		_saved = _snapshot()
	else:
		_hold_queue()
	_flinch = clip
	_flinch_ended = false
	if StringName(assigned_animation) == clip:
		# play() alone would not rewind it.
		pause()
		assigned_animation = clip
	play(clip)
	clear_queue()


func _snapshot() -> Dictionary:
	if not _has_clip():
		return {}

	var game_scale := speed_scale
	speed_scale = 1.0
	var speed := get_playing_speed()
	speed_scale = game_scale

	var clip := StringName(assigned_animation)
	var at := current_animation_position
	var queued := []
	for next in get_queue():
		queued.append(next)
	var shown := not _fresh and is_equal_approx(at, _shown_at)
	return {
		"clip": clip,
		"at": at,
		"playing": is_playing(),
		"fresh": _fresh,
		"speed": speed,
		"start": get_section_start_time() if has_section() else -1.0,
		"end": get_section_end_time() if has_section() else -1.0,
		"queue": queued,
		"values": _discrete_values(get_animation(clip)) if shown else [],
	}


## What a discrete track shows depends on the way the clip came, so note it down.
func _discrete_values(clip: Animation) -> Array:
	var values := []
	var base := get_node_or_null(root_node)
	if base == null:
		return values
	for track in clip.get_track_count():
		if clip.track_get_type(track) != Animation.TYPE_VALUE or not clip.track_is_enabled(track):
			continue
		if clip.value_track_get_update_mode(track) != Animation.UPDATE_DISCRETE:
			continue
		var path := clip.track_get_path(track)
		var node := base.get_node_or_null(path)
		if node != null and path.get_subname_count() > 0:
			var property := NodePath(":" + String(path.get_concatenated_subnames()))
			values.append([node, property, node.get_indexed(property)])
	return values


func _carry_on() -> void:
	if not _flinch_ended:
		return # Replaced or forgotten in the meantime.
	var state := _saved
	_forget()
	if state.is_empty() or is_playing() or not has_animation(state["clip"]):
		return

	var clip: StringName = state["clip"]
	var at: float = state["at"]
	var start: float = state["start"]
	var end: float = state["end"]
	var speed: float = state["speed"]
	var resource := get_animation(clip)
	var low := maxf(start, 0.0)
	var high := end if end >= 0.0 else resource.length

	assigned_animation = clip
	if start >= 0.0:
		set_section(start, end)

	if state["playing"] and not state["fresh"]:
		# Starting calls the method keys right under the playhead, so start
		# where there are none, and then go to the real position.
		seek(_quiet_time(resource, at, low, high), false)
		play_section(clip, start, end, -1.0, speed, false)
		_show_moment(at)
	else:
		_show_moment(at)
		if state["playing"]:
			# The last argument only keeps the engine from rewinding.
			play_section(clip, start, end, -1.0, speed, at > (low + high) * 0.5)

	for entry: Array in state["values"]:
		if is_instance_valid(entry[0]):
			var node: Node = entry[0]
			if not is_same(node.get_indexed(entry[1]), entry[2]):
				node.set_indexed(entry[1], entry[2])

	clear_queue()
	for next in state["queue"]:
		queue(next)


func _show_moment(at: float) -> void:
	# In two steps, as a backward seek would pick the later discrete keys.
	seek(at, false)
	seek(at, true, true)


## A time strictly inside the section that has no method key on it.
func _quiet_time(clip: Animation, preferred: float, low: float, high: float) -> float:
	var time := preferred
	for attempt in 64:
		var quiet := time > low + 0.001 and time < high - 0.001
		for track in clip.get_track_count():
			if quiet and clip.track_get_type(track) == Animation.TYPE_METHOD:
				for key in clip.track_get_key_count(track):
					if absf(clip.track_get_key_time(track, key) - time) < 0.0005:
						quiet = false
		if quiet:
			break
		time = lerpf(low, high, fposmod((attempt + 1) * 0.618034, 1.0))
	return time


## False if the player never played, or was stopped.
func _has_clip() -> bool:
	if has_method(&"is_animation_active"):
		return call(&"is_animation_active")
	return StringName(assigned_animation) != &"" and (is_playing() or not _stopped)


## Clips queued during a flinch wait behind what was interrupted.
func _hold_queue() -> void:
	if _saved.get("playing", false):
		for next in get_queue():
			_saved["queue"].append(next)
		clear_queue()


func _forget() -> void:
	_flinch = &""
	_flinch_ended = false
	_saved = {}


func _end_flinch() -> void:
	if not _flinch_ended:
		_flinch_ended = true
		_carry_on.call_deferred()


func _on_clip_started(clip: StringName) -> void:
	_fresh = true
	_stopped = false
	if clip != _flinch or _flinch_ended:
		_forget()


func _on_clip_finished(clip: StringName) -> void:
	_finishing = true
	_switched = true
	if _has_clip():
		_shown_at = current_animation_position
	if clip == _flinch:
		_end_flinch()


func _on_queue_advanced(_old_clip: StringName, _new_clip: StringName) -> void:
	_finishing = false
	_switched = true


func _on_current_clip_changed(clip: StringName) -> void:
	if clip == &"":
		_stopped = not _finishing
		if not _has_clip():
			_forget()
	else:
		_stopped = false
		if clip != _flinch:
			_forget()


func _on_applied() -> void:
	if not _switched:
		_fresh = false
	_switched = false
	_finishing = false
	if not _has_clip():
		return
	_shown_at = current_animation_position
	if _flinch == &"":
		return
	if is_playing():
		_hold_queue()
	elif _shown_at >= current_animation_length or (_shown_at <= 0.0 and speed_scale < 0.0):
		_end_flinch() # A clip that starts at its end finishes without a signal.
