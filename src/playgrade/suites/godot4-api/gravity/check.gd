const GRAVITY := 980.0
const LAG_FRAMES := 3
const REST_FRAMES := 30
const SPAN_FRAMES := 10


## Each case drops several balls side by side, at a physics rate and a time scale.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [
		{"ticks": 60, "pace": 1.0},
		{"ticks": 120, "pace": 1.0},
		{"ticks": 60, "pace": rng.randf_range(0.5, 0.75)},
	]
	for case: Dictionary in cases:
		case.drops = []
		for height: int in [300, 3, rng.randi_range(20, 250), rng.randi_range(350, 700)]:
			var start := Vector2(400 * case.drops.size() - 800, rng.randi_range(-1000, 500))
			case.drops.append({"start": start, "height": height, "radius": rng.randi_range(6, 40)})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://ball.gd")
	if (
		answer == null
		or not ClassDB.is_parent_class(answer.get_instance_base_type(), "CharacterBody2D")
	):
		return "ball.gd must be a script that extends CharacterBody2D"
	for case: Dictionary in cases:
		# A gain of speed per frame is right at only one physics rate and time scale.
		Engine.physics_ticks_per_second = case.ticks
		Engine.time_scale = case.pace
		await _wait(stage, 4)
		var step: float = case.pace / 60.0
		var world := Node2D.new()
		stage.add_child(world)
		var balls: Array[CharacterBody2D] = []
		var trails := []
		var longest := 0.0
		for drop: Dictionary in case.drops:
			var ball: CharacterBody2D = answer.new()
			_set_up(world, ball, drop)
			balls.append(ball)
			trails.append([Vector2.ZERO])
			longest = maxf(longest, sqrt(2.0 * drop.height / GRAVITY))
		for _frame in ceili(longest / step) + REST_FRAMES:
			await _wait(stage, 1)
			for index in balls.size():
				trails[index].append(balls[index].get_position() - case.drops[index].start)
		for index in balls.size():
			var height: float = case.drops[index].height
			var problem := _judge_fall(trails[index], height, step)
			if problem:
				var setting := (
					"%d physics ticks a second, time scale %.2f" % [case.ticks, case.pace]
				)
				return "dropped from %d px above a floor (%s), %s" % [height, setting, problem]
		world.queue_free()
	return passed


static func _set_up(world: Node2D, ball: CharacterBody2D, drop: Dictionary) -> void:
	var slab := RectangleShape2D.new()
	slab.size = Vector2(300, 40)
	var ground := StaticBody2D.new()
	ground.position = drop.start + Vector2(0, drop.radius + drop.height + slab.size.y / 2)
	_add_body(world, ground, slab)
	var circle := CircleShape2D.new()
	circle.radius = drop.radius
	ball.set_position(drop.start)
	_add_body(world, ball, circle)


static func _add_body(world: Node2D, body: PhysicsBody2D, shape: Shape2D) -> void:
	var collider := CollisionShape2D.new()
	collider.shape = shape
	body.add_child(collider, true)
	world.add_child(body)


## The trail is the ball's offset from its start on each frame; a frame lasts `step` seconds.
static func _judge_fall(trail: Array, height: float, step: float) -> String:
	for frame in trail.size():
		var at: Vector2 = trail[frame]
		var least := minf(height, _fallen(maxi(frame - LAG_FRAMES, 0) * step))
		var most := minf(height, _fallen((frame + LAG_FRAMES) * step))
		if not absf(at.x) <= 1.0:
			return "the ball should fall straight down, but moved %.1f px sideways" % at.x
		if at.y > height + 1.0:
			return "the ball should stop on the floor, but went %.1f px into it" % (at.y - height)
		if least == height and at.y < height - 1.0:
			var facts := [frame * step, height - at.y]
			return "the ball should be at rest on it after %.2f s, but is %.1f px above it" % facts
		if not (at.y >= least - 1.0 and at.y <= most + 1.0):
			var facts := [minf(height, _fallen(frame * step)), frame * step, at.y]
			return "the ball should fall about %.1f px in %.2f s, but fell %.1f px" % facts
	# The slack above would hide a slightly wrong acceleration; no lag affects this measure of it.
	var first := LAG_FRAMES
	if _fallen((first + 2 * SPAN_FRAMES + LAG_FRAMES) * step) < height:
		var early: float = trail[first + SPAN_FRAMES].y - trail[first].y
		var late: float = trail[first + 2 * SPAN_FRAMES].y - trail[first + SPAN_FRAMES].y
		var seen := (late - early) / pow(SPAN_FRAMES * step, 2)
		if absf(seen - GRAVITY) > 0.01 * GRAVITY:
			return "the ball should accelerate at 980 px/s², but does at %.0f px/s²" % seen
	return ""


static func _fallen(seconds: float) -> float:
	return GRAVITY * seconds * seconds / 2.0


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
