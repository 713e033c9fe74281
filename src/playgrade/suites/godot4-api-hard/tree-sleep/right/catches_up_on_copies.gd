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
	var libraries := {}
	for title in get_animation_library_list():
		libraries[title] = get_animation_library(title)
		var silent := AnimationLibrary.new()
		for key: StringName in libraries[title].get_animation_list():
			var clip: Animation = libraries[title].get_animation(key).duplicate()
			for track in range(clip.get_track_count() - 1, -1, -1):
				if clip.track_get_type(track) == Animation.TYPE_METHOD:
					clip.remove_track(track)
			silent.add_animation(key, clip)
		remove_animation_library(title)
		add_animation_library(title, silent)
	_missed.map(advance)
	for title: StringName in libraries:
		remove_animation_library(title)
		add_animation_library(title, libraries[title])
