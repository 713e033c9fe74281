class Ticker:
	extends Node
	var ticks := 0

	func _process(_delta: float) -> void:
		ticks += 1

	func _physics_process(_delta: float) -> void:
		ticks += 1


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [
		{
			"velocity": Vector2(rng.randf_range(30, 60), rng.randf_range(-20, 20)),
			"spin": rng.randf_range(1, 3),
			"first": rng.randi_range(0, 1)
		}
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://time_stop.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "time_stop.gd must be a script that extends Node"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["freeze", "thaw"]:
		if method not in methods:
			return "the script has no method %s" % method
	var case: Dictionary = cases[0]
	var tree := stage.get_tree()
	var spell: Node = answer.new()
	stage.add_child(spell)
	var outer := Node2D.new()
	var inner := Node2D.new()
	stage.add_child(outer)
	outer.add_child(inner)
	var actors := []
	for parent: Node in [outer, inner, stage]:
		for mode: int in 5:
			actors.append(_actor(parent, mode, case, actors.size()))
	var area := _solid(outer, Area2D.new(), Vector2(-500, 0)) as Area2D
	var guard := _solid(inner, CharacterBody2D.new(), Vector2(-500, 0))
	var wall := _solid(outer, StaticBody2D.new(), Vector2(-700, 0))
	var zone := _solid(stage, Area2D.new(), Vector2(-900, 0)) as Area2D
	var crate := _solid(inner, RigidBody2D.new(), Vector2(-900, 0)) as RigidBody2D
	crate.gravity_scale = 0.0
	await _wait(stage, 5)
	var reports := []
	for watcher: Area2D in [area, zone]:
		watcher.body_exited.connect(
			func(body: Node) -> void: reports.append("%s left" % body.get_class())
		)
		watcher.body_entered.connect(
			func(body: Node) -> void: reports.append("%s entered" % body.get_class())
		)
	var pair := [outer, inner] if case.first else [inner, outer]
	var moves := [
		["freeze", pair[0]],
		["freeze", pair[1]],
		["thaw", pair[0]],
		["thaw", pair[1]],
		["thaw", inner],
		["freeze", inner],
		["freeze", inner],
		["thaw", inner],
		["add a node to", inner],
		["move a node into", inner],
		["move a node out of", inner],
		["free a node of", inner],
		["strike a body of", inner],
		["pause with", inner],
		["resume with", inner],
		["thaw and at once freeze", inner],
		["thaw", inner]
	]
	var spells := []
	var told := []
	for move: Array in moves:
		told.append("%s the %s branch" % [move[0], "outer" if move[1] == outer else "inner"])
		match move[0]:
			"freeze":
				spells.append(move[1])
				spell.call("freeze", move[1])
			"thaw":
				spells.erase(move[1])
				spell.call("thaw", move[1])
			"thaw and at once freeze":
				spell.call("thaw", inner)
				spell.call("freeze", inner)
			"add a node to":
				actors.append(_actor(inner, Node.PROCESS_MODE_ALWAYS, case, 20))
			"move a node into":
				actors[11].body.reparent(inner)
			"move a node out of":
				actors[5].body.reparent(stage)
			"free a node of":
				actors.pop_at(6).body.free()
			"strike a body of":
				var bullet := _solid(
					stage, RigidBody2D.new(), actors[7].body.position - Vector2(25, 0)
				)
				bullet.set("linear_velocity", Vector2(300, 0))
			_:
				tree.paused = move[0] == "pause with"
		await _wait(stage, 4)
		var before := actors.map(_read)
		await _wait(stage, 4)
		var when := "after %s, " % ", ".join(told.slice(-3))
		for index in actors.size():
			var actor: Dictionary = actors[index]
			var body: RigidBody2D = actor.body
			var frozen := spells.any(func(branch: Node) -> bool: return branch.is_ancestor_of(body))
			var modes := [2, 3] if tree.paused else [0, 1, 3]
			var runs: bool = not frozen and actor.mode in modes
			var who := (
				"a %s node of process mode %d" % ["frozen" if frozen else "thawed", actor.mode]
			)
			var now := _read(actor)
			for part: String in now:
				var should := runs if part != "rigid body" else not frozen and not tree.paused
				if (now[part] != before[index][part]) != should:
					return (
						when
						+ (
							"the %s of %s should %s, but went from %s to %s"
							% [
								part,
								who,
								"run" if should else "stand still",
								before[index][part],
								now[part]
							]
						)
					)
			if not frozen and _settings(actor) != actor.settings:
				return (
					when
					+ (
						"%s should have its settings %s, but has %s"
						% [who, actor.settings, _settings(actor)]
					)
				)
			if (
				not frozen
				and (
					body.linear_velocity.distance_to(case.velocity) > 0.1
					or absf(body.angular_velocity - case.spin) > 0.01
				)
			):
				return (
					when
					+ (
						"a thawed body should have velocity %s and spin %.2f, but has %s and %.2f"
						% [case.velocity, case.spin, body.linear_velocity, body.angular_velocity]
					)
				)
		for body: Node2D in (
			[guard, wall, crate] + actors.map(func(actor: Dictionary) -> Node: return actor.body)
		):
			var ray := PhysicsRayQueryParameters2D.create(
				body.position + Vector2(0, -30), body.position
			)
			if stage.get_world_2d().direct_space_state.intersect_ray(ray).get("collider") != body:
				return when + "a ray should hit a %s, but misses it" % body.get_class()
		if reports or not area.overlaps_body(guard) or not zone.overlaps_body(crate):
			return (
				when
				+ (
					"areas should keep their bodies and report nothing, but hold %d and reported %s"
					% [
						area.get_overlapping_bodies().size() + zone.get_overlapping_bodies().size(),
						reports
					]
				)
			)
	return passed


## A drifting body, with a node under it that counts frames and has a timer and a tween.
static func _actor(parent: Node, mode: int, case: Dictionary, row: int) -> Dictionary:
	var body := RigidBody2D.new()
	body.gravity_scale = 0.0
	body.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	body.linear_velocity = case.velocity
	body.angular_velocity = case.spin
	var ticker := Ticker.new()
	ticker.process_mode = mode as Node.ProcessMode
	var timer := Timer.new()
	ticker.add_child(timer)
	body.add_child(ticker)
	var actor := {"body": body, "ticker": ticker, "timer": timer, "mode": mode}
	actor.settings = _settings(actor)
	_solid(parent, body, Vector2(0, row * 300))
	timer.start(100.0)
	actor.tween = ticker.create_tween()
	actor.tween.tween_interval(100.0)
	return actor


static func _read(actor: Dictionary) -> Dictionary:
	return {
		"callbacks": actor.ticker.ticks,
		"timer": actor.timer.time_left,
		"tween": actor.tween.get_total_elapsed_time(),
		"rigid body": actor.body.transform
	}


static func _settings(actor: Dictionary) -> Dictionary:
	var body: RigidBody2D = actor.body
	return {
		"process_mode": [body.process_mode, actor.ticker.process_mode, actor.timer.process_mode],
		"disable_mode": body.disable_mode,
		"freeze": [body.freeze, body.freeze_mode],
		"paused": actor.timer.paused
	}


static func _solid(parent: Node, body: CollisionObject2D, at: Vector2) -> CollisionObject2D:
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	body.add_child(shape)
	body.position = at
	parent.add_child(body)
	return body


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
