extends Node
## Looks after the tweens of a cutscene, and can skip to its end.

## The cutscene has gone from busy to not busy.
signal settled

# All tweens advance together in steps of this length, which keeps events in order.
const SKIP_STEP := 1.0 / 60.0
# Far more than any cutscene needs. Whatever is left after that is killed.
const MAX_SKIP_STEPS := 60 * 600

var _tweens: Array[Tween] = []
var _was_busy := false
var _skipping := false


func _enter_tree() -> void:
	# This signal is emitted in a pause too.
	get_tree().process_frame.connect(_on_frame)


func _exit_tree() -> void:
	get_tree().process_frame.disconnect(_on_frame)


func track(tween: Tween) -> void:
	if tween == null or _is_over(tween) or _tweens.has(tween):
		return
	_check_settled()
	_tweens.append(tween)
	_was_busy = true


func is_busy() -> bool:
	for tween in _tweens:
		if not _is_over(tween):
			return true
	return false


func skip() -> void:
	if _skipping or not is_busy():
		return
	_skipping = true
	# Deferred, as a tween cannot be stepped from one of its own callbacks.
	_fast_forward.call_deferred()


func _on_frame() -> void:
	for tween: Tween in _tweens.duplicate():
		if not _is_over(tween) and _has_lost_node(tween):
			_tweens.erase(tween)
	_check_settled()


func _check_settled() -> void:
	if _skipping:
		return
	_forget_ended()
	if _was_busy and _tweens.is_empty():
		_was_busy = false
		call_deferred(&"emit_signal", &"settled")


func _fast_forward() -> void:
	for step in MAX_SKIP_STEPS:
		for tween in _tweens:
			if tween.get_loops_left() < 0:
				tween.kill()
		_forget_ended()
		if _tweens.is_empty():
			break
		if not _step_all():
			# The rest are bound to nodes outside the tree, and do not move while they are.
			for tween in _tweens:
				tween.bind_node((Engine.get_main_loop() as SceneTree).root)

	for tween in _tweens:
		tween.kill()
	_skipping = false
	_check_settled()


# Advances every tween, paused or not, by one step. Returns whether any of them moved.
func _step_all() -> bool:
	var moved := false
	for tween: Tween in _tweens.duplicate():
		if _is_over(tween):
			continue
		var elapsed := tween.get_total_elapsed_time()
		if not tween.custom_step(SKIP_STEP):
			_tweens.erase(tween)
		elif tween.get_total_elapsed_time() != elapsed:
			moved = true
	return moved


func _forget_ended() -> void:
	for index in range(_tweens.size() - 1, -1, -1):
		if _is_over(_tweens[index]):
			_tweens.remove_at(index)


# A finished tween stays valid until the tree next processes it.
func _is_over(tween: Tween) -> bool:
	return not tween.is_valid() or (tween.get_loops_left() == 0 and not tween.is_running())


# The tree notices a freed node only in tweens that it processes. A step of no length
# finds out for the others.
func _has_lost_node(tween: Tween) -> bool:
	if tween.get_total_elapsed_time() > 0.0:
		return not tween.custom_step(0.0)

	# Such a step would start a tween that has not begun, so it is the last resort.
	var was_running := tween.is_running()
	if was_running and not get_tree().paused:
		return false
	if str(tween).contains("(bound to "):
		return false # A tween's description names its node for as long as that lives.
	if not tween.custom_step(0.0):
		return true
	tween.stop() # Makes it unstarted again.
	if was_running:
		tween.play()
	return false
