class Actor:
	extends Node2D
	var calls := 0

	func mark() -> void:
		calls += 1


const STATES := ["draw", "aim", "fire", "rest"]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 4:
		cases.append(
			{
				"awake": rng.randi_range(8, 14) + 10 * (index % 2),
				"asleep": rng.randi_range(45, 60) if index else 4,
				"mode": index % 2,
				"pauses": index == 2,
				"fade": 0.1 if index == 3 else 0.0
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://sleepy_tree.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "AnimationTree")
	):
		return "sleepy_tree.gd must be a script that extends AnimationTree"
	for case: Dictionary in cases:
		var trees: Array[AnimationTree] = [answer.new(), AnimationTree.new(), AnimationTree.new()]
		var actors: Array[Actor] = [Actor.new(), Actor.new(), Actor.new()]
		var parts := _parts(case.fade)
		for index in 3:
			if index == 2:
				parts = _parts(case.fade)
			trees[index].add_animation_library("", parts[0])
			trees[index].set_tree_root(parts[1])
			trees[index].set_callback_mode_process(case.mode)
			actors[index].add_child(trees[index])
			stage.add_child(actors[index])
		await _wait(stage, case.awake)
		trees[0].call("sleep")
		await _wait(stage, 1)
		var before := [actors[0].position, actors[0].calls]
		for half in 2:
			await _wait(stage, case.asleep / 2)
			if half == 0:
				trees[0].call("sleep")
				stage.get_tree().paused = case.pauses
				await _wait(stage, 8)
				stage.get_tree().paused = false
		if [actors[0].position, actors[0].calls] != before:
			return "a sleeping tree should pose and call nothing, but did"
		var missed: int = actors[2].calls - actors[0].calls
		for _call in 2:
			trees[0].call("wake")
		await _wait(stage, 2)
		for window in 2:
			# A clock jumps at a transition, so any one of several frames may show that the two agree.
			var agree := false
			for _frame in 6:
				await _wait(stage, 1)
				agree = (
					agree
					or (
						_near(_clock(trees[0]), _clock(trees[2]))
						and _near(actors[0].position.x, actors[2].position.x)
					)
				)
			if not agree:
				return (
					"after a sleep of about %d frames, the tree should be at %s, but is at %s"
					% [case.asleep + 9, _describe(trees[2]), _describe(trees[0])]
				)
			await _wait(stage, 18 * (1 - window))
		if absi(actors[2].calls - missed - actors[0].calls) > 1:
			return (
				"method keys should be called %d times, give or take one, but were %d times"
				% [actors[2].calls - missed, actors[0].calls]
			)
		if actors[1].calls != actors[2].calls or actors[1].position != actors[2].position:
			return "a character that shares the clips should not be affected, but is"
		if (
			[
				trees[0].is_active(),
				trees[0].get_callback_mode_process(),
				trees[0].get_process_mode()
			]
			!= [true, case.mode, Node.PROCESS_MODE_INHERIT]
		):
			return "the tree should have the settings that it had, but has others"
		for actor in actors:
			actor.free()
	return passed


static func _near(first: float, second: float) -> bool:
	return absf(first - second) <= 0.04


## Seconds into the chain of clips, each of which lasts 0.3 s.
static func _clock(tree: AnimationTree) -> float:
	var playback: AnimationNodeStateMachinePlayback = tree.get("parameters/playback")
	return STATES.find(playback.get_current_node()) * 0.3 + playback.get_current_play_position()


static func _describe(tree: AnimationTree) -> String:
	var playback: AnimationNodeStateMachinePlayback = tree.get("parameters/playback")
	return "%.2f s of %s" % [playback.get_current_play_position(), playback.get_current_node()]


static func _parts(fade: float) -> Array:
	var library := AnimationLibrary.new()
	var machine := AnimationNodeStateMachine.new()
	for index in STATES.size():
		var clip := Animation.new()
		clip.length = 0.3
		clip.loop_mode = Animation.LOOP_LINEAR if index == 3 else Animation.LOOP_NONE
		clip.track_set_path(clip.add_track(Animation.TYPE_VALUE), ".:position:x")
		clip.track_insert_key(0, 0, index * 0.3)
		clip.track_insert_key(0, 0.299, index * 0.3 + 0.299)
		clip.track_set_path(clip.add_track(Animation.TYPE_METHOD), ".")
		for time: float in [0.11, 0.21]:
			clip.track_insert_key(1, time, {"method": &"mark", "args": []})
		library.add_animation(STATES[index], clip)
		var state := AnimationNodeAnimation.new()
		state.animation = STATES[index]
		machine.add_node(STATES[index], state)
		var transition := AnimationNodeStateMachineTransition.new()
		transition.advance_mode = AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO
		if index:
			transition.switch_mode = AnimationNodeStateMachineTransition.SWITCH_MODE_AT_END
			transition.xfade_time = fade
		machine.add_transition(STATES[index - 1] if index else "Start", STATES[index], transition)
	return [library, machine]


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
