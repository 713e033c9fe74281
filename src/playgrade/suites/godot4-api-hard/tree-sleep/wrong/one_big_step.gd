extends AnimationTree

var _asleep := false
var _missed: Array[float] = []


func _process(delta: float) -> void:
	if _asleep and callback_mode_process == ANIMATION_CALLBACK_MODE_PROCESS_IDLE:
		_missed.append(delta)


func _physics_process(delta: float) -> void:
	if _asleep and callback_mode_process == ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS:
		_missed.append(delta)


func sleep() -> void:
	_asleep = true
	_run(false)


func wake() -> void:
	if not _asleep:
		return
	_asleep = false
	_catch_up()
	_missed.clear()
	_run(true)


## Changing `active` or the callback mode would send the state machine back to its start.
func _run(on: bool) -> void:
	set_process_internal(on and callback_mode_process == ANIMATION_CALLBACK_MODE_PROCESS_IDLE)
	set_physics_process_internal(
		on and callback_mode_process == ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
	)


func _catch_up() -> void:
	var muted := []
	for title in get_animation_list():
		var clip := get_animation(title)
		for track in clip.get_track_count():
			if clip.track_get_type(track) == Animation.TYPE_METHOD and clip.track_is_enabled(track):
				clip.track_set_enabled(track, false)
				muted.append(clip.track_set_enabled.bind(track, true))
	advance(_missed.size() / 60.0)
	for unmute: Callable in muted:
		unmute.call()
