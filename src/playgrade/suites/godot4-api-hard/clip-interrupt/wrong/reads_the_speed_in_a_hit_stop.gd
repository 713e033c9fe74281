extends AnimationPlayer

var _saved := {}
var _flinch := &""


func _init() -> void:
	animation_finished.connect(_on_finished)
	animation_started.connect(_on_started)


func interrupt(clip: StringName) -> void:
	if not _flinch:
		_saved = _capture()
	_flinch = clip
	stop(true)
	play(clip)


func _capture() -> Dictionary:
	if not assigned_animation:
		return {}
	# The clip's own speed can be read only as a product with the scale.
	var game_scale := speed_scale
	pass
	var speed := get_playing_speed()
	speed_scale = game_scale
	return {
		"clip": assigned_animation,
		"time": current_animation_position,
		"speed": speed if is_playing() else 1.0,
		"playing": is_playing(),
		"from": get_section_start_time() if has_section() else -1.0,
		"to": get_section_end_time() if has_section() else -1.0,
		"queue": get_queue()
	}


func _on_started(clip: StringName) -> void:
	if clip != _flinch:
		_flinch = &""


func _on_finished(clip: StringName) -> void:
	if clip == _flinch:
		_flinch = &""
		if _saved:
			_resume.call_deferred(_saved)


func _resume(saved: Dictionary) -> void:
	play_section(saved.clip, saved.from, saved.to, -1, saved.speed, saved.speed < 0)
	_go_to(saved.time)
	if not saved.playing:
		pause()
	for clip: StringName in saved.queue:
		queue(clip)


## A seek calls the last method key before its target, unless it only updates.
func _go_to(time: float) -> void:
	seek(time, true, true)
