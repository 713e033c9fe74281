## Each case is one label's turns; a turn is the points that it is given within one frame.

static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [[[5], [0], [5], [1, 1]], [[1000000], [999]]]
	for _case in 3:
		var turns := []
		for _turn in rng.randi_range(2, 6):
			var awards := []
			for _award in rng.randi_range(1, 3):
				awards.append(rng.randi_range(1, 500))
			turns.append(awards)
		cases.append(turns)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://score_label.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Label"):
		return "score_label.gd must be a script that extends Label"
	# Earlier labels stay in the scene, so a total that they share shows up in the later ones.
	for index in cases.size():
		var turns: Array = cases[index]
		var which := "label %d of %d" % [index + 1, cases.size()]
		var label: Label = answer.new()
		stage.add_child(label)
		if not label.has_method("add"):
			return "the script has no method add(points)"
		await _wait(stage, 2)
		# A script's _get can lie about a property, even on a typed variable, but not to a getter.
		if label.get_text() != "Score: 0":
			return (
				'on entering, %s should read "Score: 0", but reads "%s"' % [which, label.get_text()]
			)
		var given := []
		var total := 0
		for awards: Array in turns:
			for points: int in awards:
				label.call("add", points)
				given.append(points)
				total += points
			await _wait(stage, 2)
			if label.get_text() != "Score: %d" % total:
				var facts := [given, which, total, label.get_text()]
				return 'after adding %s, %s should read "Score: %d", but reads "%s"' % facts
	return passed


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
