const TICKS := 260
## The centre, size and angle of each box.
const LEVEL := [
	[0, 120, 900, 40, 0],
	[-180, 0, 40, 400, 0],
	[260, 0, 40, 400, 0],
	[-110, 10, 120, 20, 0],
	[110, 100, 160, 40, -0.4]
]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var inputs := []
	var run := 0.0
	for tick in TICKS:
		if tick % 65 == 0:
			run = rng.randf_range(250, 330) * (1 if tick % 195 else -1)
		inputs.append({"run": run, "jump": rng.randf() < 0.06})
	return inputs


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://rollback_body.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "CharacterBody2D")
	):
		return "rollback_body.gd must be a script that extends CharacterBody2D"
	for box: Array in LEVEL:
		var block := StaticBody2D.new()
		block.transform = Transform2D(box[4], Vector2(box[0], box[1]))
		_add(stage, block, Vector2(box[2], box[3]))
	var bodies: Array[CharacterBody2D] = [answer.new(), answer.new(), CharacterBody2D.new()]
	for body in bodies:
		body.set_collision_layer(0)
		body.set_floor_snap_length(8)
		_add(stage, body, Vector2(20, 30))
	await _ticks(stage, 2)
	var film := []
	var saves := []
	for input: Dictionary in cases:
		_step(bodies[0], input)
		_step(bodies[2], input)
		film.append(_state(bodies[2]))
		saves.append(var_to_bytes(bodies[0].call("save")))
		var problem := _differs(film[-1], _state(bodies[0]))
		if problem:
			return "after save(), " + problem
		await _ticks(stage, 1)
	for index in TICKS:
		var body := bodies[index % 2]
		var from := index * 97 % TICKS
		body.call("restore", bytes_to_var(saves[from]))
		for tick in range(from, mini(from + 4, TICKS)):
			if tick > from:
				_step(body, cases[tick])
			var problem := _differs(film[tick], _state(body))
			if problem:
				return "%d ticks after restoring %s, %s" % [tick - from, film[from], problem]
		await _ticks(stage, 1)
	return passed


static func _add(stage: Node2D, body: PhysicsBody2D, size: Vector2) -> void:
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = size
	body.add_child(collider)
	stage.add_child(body)


static func _step(body: CharacterBody2D, input: Dictionary) -> void:
	var jumps: bool = input.jump and (body.is_on_floor() or body.is_on_wall())
	body.set_velocity(Vector2(input.run, -420.0 if jumps else body.get_velocity().y + 20))
	body.move_and_slide()


static func _state(body: CharacterBody2D) -> Dictionary:
	return {
		"position": body.get_position(),
		"velocity": body.get_velocity(),
		"floor": body.get_floor_normal() if body.is_on_floor() else null,
		"wall": body.get_wall_normal() if body.is_on_wall() else null,
		"ceiling": body.is_on_ceiling(),
		"settings":
		[
			body.get_floor_snap_length(),
			body.get_collision_mask(),
			body.get_up_direction(),
			body.get_safe_margin(),
			body.get_max_slides()
		]
	}


static func _differs(want: Dictionary, seen: Dictionary) -> String:
	for key: String in want:
		var same: bool = typeof(want[key]) == typeof(seen[key])
		if same and want[key] is Vector2:
			same = want[key].distance_to(seen[key]) <= (0.05 if key in ["floor", "wall"] else 0.5)
		elif same:
			same = want[key] == seen[key]
		if not same:
			return "its %s should be %s, but is %s" % [key, want[key], seen[key]]
	return ""


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
