const TOLERANCE := 0.5
const KINDS: Array[String] = ["box", "circle", "line"]


## Each case is a ray and its obstacles. An obstacle is convex and its face crosses the ray's line
## at a known distance, so the first hit is known without asking the engine.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := [
		{"from": Vector2.ZERO, "to": Vector2(400, 0), "distances": [150]},
		{"from": Vector2.ZERO, "to": Vector2(400, 0), "distances": []},
		{"from": Vector2.ZERO, "to": Vector2(400, 0), "distances": [300, 5]},
		{"from": Vector2.ZERO, "to": Vector2(400, 0), "distances": [-5, 405]},
		{"from": Vector2(0, 200), "to": Vector2(0, -200), "distances": [200]},
		{"from": Vector2(3000, 10), "to": Vector2(-2000, 10), "distances": [4995]},
	]
	for case: Dictionary in cases:
		case.merge({"kind": "box", "tilt": 0.0, "node": Transform2D.IDENTITY})
	for number in 12:
		var from := _draw_point(rng)
		var length := rng.randf_range(200, 700)
		var near := rng.randf_range(10, length - 100)
		var layouts := [[near], [near + 80, near, -30], [length + 20, -20], [near, near + 80]]
		var case := {"from": from, "to": from + Vector2.from_angle(rng.randf() * TAU) * length}
		case.distances = layouts[number % layouts.size()]
		case.kind = KINDS[number % KINDS.size()]
		case.tilt = rng.randf_range(-0.6, 0.6)
		case.node = Transform2D(rng.randf() * TAU if number > 5 else 0.0, _draw_point(rng))
		cases.append(case)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://line_of_sight.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node2D"):
		return "line_of_sight.gd must be a script that extends Node2D"
	var node: Node2D = answer.new()
	stage.add_child(node)
	if not node.has_method("first_hit"):
		return "the script has no method first_hit(from, to)"
	for case: Dictionary in cases:
		var from: Vector2 = case.from
		var to: Vector2 = case.to
		var expected := to
		var world := Node2D.new()
		var shape := _shape(case.kind)
		stage.add_child(world)
		for distance: float in case.distances:
			_add_obstacle(world, shape, case, distance)
			if distance > 0 and distance < from.distance_to(expected):
				expected = from + from.direction_to(to) * distance
		node.set_transform(case.node)
		for _tick in 3:
			await stage.get_tree().physics_frame
		var hit: Variant = node.call("first_hit", from, to)
		if hit is not Vector2 or not hit.distance_to(expected) <= TOLERANCE:
			var why := "as nothing is in the way" if expected == to else "on a %s" % case.kind
			var seen: String = "%.1v" % hit if hit is Vector2 else var_to_str(hit)
			var done := "first_hit(%.1v, %.1v) on a node at %.1v" % [from, to, case.node.origin]
			return "%s should return %.1v, %s, but returned %s" % [done, expected, why, seen]
		world.free()
	return passed


static func _draw_point(rng: RandomNumberGenerator) -> Vector2:
	return Vector2(rng.randi_range(-800, 800), rng.randi_range(-800, 800))


## A line has no inside, so only a ray finds it: testing points along the way does not.
static func _shape(kind: String) -> Shape2D:
	if kind == "box":
		var box := RectangleShape2D.new()
		box.size = Vector2(40, 60)
		return box
	if kind == "circle":
		var circle := CircleShape2D.new()
		circle.radius = 20
		return circle
	var line := SegmentShape2D.new()
	line.a = Vector2(-20, -30)
	line.b = Vector2(-20, 30)
	return line


## Every shape's face is 20 px from its centre, and is turned towards the start of the ray.
static func _add_obstacle(world: Node2D, shape: Shape2D, case: Dictionary, distance: float) -> void:
	var along: Vector2 = case.from.direction_to(case.to) * distance
	var body: PhysicsBody2D = CharacterBody2D.new() if case.kind == "circle" else StaticBody2D.new()
	body.rotation = along.angle() + case.tilt
	body.position = case.from + along + Vector2.from_angle(body.rotation) * 20
	# Like a tile's, the shape has no node, so it can be found only through physics.
	PhysicsServer2D.body_add_shape(body.get_rid(), shape.get_rid())
	world.add_child(body)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
