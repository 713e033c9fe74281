extends AnimationTree
## An animation tree that can sleep, and catches up when it wakes.
##
## Changing `active` or the callback mode would restart the graph, so the tree's
## internal processing is switched off instead. The steps that it misses are
## noted and replayed one by one, as transitions depend on where the steps fall.

var _asleep := false
var _missed := PackedFloat64Array()
var _step_taken := false # It fell asleep during its own step.
var _caches_built := false
var _was_processing := false
var _was_physics_processing := false


func _init() -> void:
	caches_cleared.connect(_on_caches_cleared)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_INTERNAL_PROCESS, NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			_caches_built = active
			_step_taken = _asleep
		NOTIFICATION_PROCESS:
			if _asleep and _runs_in_frames():
				_note_step(get_process_delta_time())
		NOTIFICATION_PHYSICS_PROCESS:
			if _asleep and _runs_in_ticks():
				_note_step(get_physics_process_delta_time())
		NOTIFICATION_ENTER_TREE, NOTIFICATION_READY:
			if _asleep:
				_suspend()


func sleep() -> void:
	if _asleep:
		return
	_asleep = true
	_step_taken = false
	_was_processing = is_processing()
	_was_physics_processing = is_physics_processing()
	_suspend()


func wake() -> void:
	if not _asleep:
		return
	_asleep = false
	set_process(_was_processing)
	set_physics_process(_was_physics_processing)
	set_process_internal(_runs_in_frames())
	set_physics_process_internal(_runs_in_ticks())

	var steps := _missed
	_missed = PackedFloat64Array()
	if steps.is_empty():
		return

	var had_caches := _caches_built
	var muted := _event_tracks()
	_enable_tracks(muted, false)
	for step in steps:
		advance(step)
	_enable_tracks(muted, true)
	if not had_caches:
		clear_caches() # They were built while those tracks were off.


func _suspend() -> void:
	set_process(_was_processing or _runs_in_frames())
	set_physics_process(_was_physics_processing or _runs_in_ticks())
	set_process_internal(false)
	set_physics_process_internal(false)


func _runs_in_frames() -> bool:
	return active and callback_mode_process == ANIMATION_CALLBACK_MODE_PROCESS_IDLE


func _runs_in_ticks() -> bool:
	return active and callback_mode_process == ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS


func _note_step(delta: float) -> void:
	if _step_taken:
		_step_taken = false
	else:
		_missed.append(delta)


## The enabled method and audio tracks, as [clip, track].
func _event_tracks() -> Array[Array]:
	var tracks: Array[Array] = []
	for clip_name in get_animation_list():
		var clip := get_animation(clip_name)
		for track in clip.get_track_count():
			var type := clip.track_get_type(track)
			if clip.track_is_enabled(track) and (type == Animation.TYPE_METHOD or type == Animation.TYPE_AUDIO):
				tracks.append([clip, track])
	return tracks


## The clips are shared. The change is unannounced and is undone before wake()
## returns, so no other character runs with it or drops its caches over it.
func _enable_tracks(tracks: Array[Array], enabled: bool) -> void:
	for entry in tracks:
		var clip: Animation = entry[0]
		var was_blocked := clip.is_blocking_signals()
		clip.set_block_signals(true)
		clip.track_set_enabled(entry[1], enabled)
		clip.set_block_signals(was_blocked)


func _on_caches_cleared() -> void:
	_caches_built = false
