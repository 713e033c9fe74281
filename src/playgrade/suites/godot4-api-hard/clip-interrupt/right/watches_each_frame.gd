extends AnimationPlayer

var _saved := {}
var _flinch := &""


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
	speed_scale = 1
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


func _process(_delta: float) -> void:
	if not _flinch or current_animation == _flinch:
		return
	if assigned_animation == _flinch and _saved:
		_resume(_saved)
	_flinch = &""
