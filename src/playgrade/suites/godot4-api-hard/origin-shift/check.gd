const RIDER := """extends CharacterBody3D
func _physics_process(delta):
	velocity.y -= 9.8 * delta
	move_and_slide()
"""
const FLOORS: Array[String] = ["static body", "synced platform", "unsynced platform", "character"]
const HOLDERS: Array[String] = ["3D", "plain", "top-level"]


## Each case is the offsets of one tick.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [
		[_draw_point(rng, 100) + Vector3(200, 0, 0)],
		[Vector3(0.4, 0, -0.3)],
		[_draw_point(rng, 100), _draw_point(rng, 100)],
		[Vector3.ZERO]
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://origin_shift.gd")
	if not _extends(answer, "Node3D"):
		return "origin_shift.gd must be a script that extends Node3D"
	await _ticks(stage, 1)
	var level: Node3D = answer.new()
	var home := Transform3D(Basis(Vector3.UP, 0.7), Vector3(3, 1, -2))
	level.set_transform(home)
	stage.add_child(level)
	var nodes: Array[Node3D] = []
	var labels: Array[String] = []
	var events := []
	_build(level, nodes, labels, events)
	var shot := RigidBody3D.new()
	shot.gravity_scale = 0
	shot.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	shot.linear_velocity = Vector3(0, 3, 0)
	nodes.append(_add_body(level, shot, _sphere(0.2), _at(Vector3(0, 20, 0))))
	labels.append("flying rigid body")
	await _ticks(stage, 20)
	for offsets: Array in cases:
		events.clear()
		var places := nodes.map(func(node: Node3D) -> Vector3: return node.get_global_position())
		for offset: Vector3 in offsets:
			level.call("shift", offset)
			places = places.map(func(place: Vector3) -> Vector3: return place + offset)
		for tick in 15:
			var problem := _misplaced(nodes, labels, places)
			if not problem and events:
				problem = "no area should report anything, but a body %s one" % events[0]
			if not problem and not level.get_global_transform().is_equal_approx(home):
				problem = "the node itself should stay at %s, but moved" % home.origin
			if problem:
				return "%d ticks after shifting by %s, %s" % [tick, offsets, problem]
			await _ticks(stage, 1)
			places[-1] += Vector3(0, 3.0 / 60, 0)
	var starts := nodes.map(func(node: Node3D) -> Vector3: return node.get_global_position())
	for tick in 40:
		for index in nodes.size():
			var platform := nodes[index] as AnimatableBody3D
			if platform:
				platform.set_global_position(starts[index] + Vector3(0.02 * tick, 0, 0))
				if platform.is_sync_to_physics_enabled() != labels[index].begins_with("synced"):
					return "the %s should keep its sync setting, but it changed" % labels[index]
		await _ticks(stage, 1)
	for index in nodes.size():
		var gone: float = nodes[index].get_global_position().x - starts[index].x
		if (
			labels[index].begins_with("rider")
			and "platform" in labels[index]
			and not absf(gone - 0.76) < 0.15
		):
			return (
				"the %s should be carried 0.76 m afterwards, but went %.2f m"
				% [labels[index], gone]
			)
	return passed


static func _misplaced(nodes: Array[Node3D], labels: Array[String], places: Array) -> String:
	for index in nodes.size():
		var node := nodes[index]
		var place: Vector3 = places[index]
		if not node.get_global_position().distance_to(place) <= 0.05:
			return (
				"the %s should be at %.2v, but is at %.2v"
				% [labels[index], place, node.get_global_position()]
			)
		var ray := PhysicsRayQueryParameters3D.create(place + Vector3(0, 0, 0.1), place)
		ray.hit_from_inside = true
		var hit := node.get_world_3d().get_direct_space_state().intersect_ray(ray)
		if node is PhysicsBody3D and hit.get("collider") != node:
			return "a ray at %.2v should find the %s, but does not" % [place, labels[index]]
	return ""


static func _build(
	level: Node3D, nodes: Array[Node3D], labels: Array[String], events: Array
) -> void:
	var rider := GDScript.new()
	rider.source_code = RIDER
	rider.reload()
	for way in HOLDERS:
		var holder := Node.new() if way == "plain" else Node3D.new()
		if way == "top-level":
			holder.top_level = true
		level.add_child(holder)
		for kind in FLOORS:
			var place := (
				Vector3(FLOORS.find(kind), 0, HOLDERS.find(way)) * 10
				+ Vector3(0, -10 * HOLDERS.find(way), 0)
			)
			var ground: PhysicsBody3D = (
				StaticBody3D.new()
				if kind == FLOORS[0]
				else CharacterBody3D.new() if kind == FLOORS[3] else AnimatableBody3D.new()
			)
			if kind == FLOORS[2]:
				ground.sync_to_physics = false
			var crate := RigidBody3D.new()
			crate.can_sleep = false
			var area := Area3D.new()
			area.body_entered.connect(func(_body: Node) -> void: events.append("entered"))
			area.body_exited.connect(func(_body: Node) -> void: events.append("left"))
			nodes.append(_add_body(holder, ground, _box(Vector3(5, 1, 5)), _at(place)))
			nodes.append(
				_add_body(holder, rider.new(), _sphere(0.4), _at(place + Vector3(1, 0.91, 0)))
			)
			nodes.append(
				_add_body(holder, crate, _box(Vector3.ONE), _at(place + Vector3(-1, 1, 0)))
			)
			nodes.append(_add_body(ground, area, _box(Vector3(4, 3, 4)), _at(Vector3.UP)))
			for part: String in ["", "rider on a ", "crate on a ", "area of a "]:
				labels.append("%s%s (under a %s node)" % [part, kind, way])


static func _extends(answer: GDScript, base: String) -> bool:
	return answer != null and ClassDB.is_parent_class(answer.get_instance_base_type(), base)


static func _ticks(stage: Node2D, count: int) -> void:
	for _tick in count:
		await stage.get_tree().physics_frame


static func _draw_point(rng: RandomNumberGenerator, reach: float) -> Vector3:
	return Vector3(rng.randf_range(-1, 1), rng.randf_range(-1, 1), rng.randf_range(-1, 1)) * reach


static func _box(size: Vector3) -> BoxShape3D:
	var box := BoxShape3D.new()
	box.size = size
	return box


static func _sphere(radius: float) -> SphereShape3D:
	var sphere := SphereShape3D.new()
	sphere.radius = radius
	return sphere


static func _add_shape(body: Node3D, shape: Shape3D, pose := Transform3D()) -> CollisionShape3D:
	var collider := CollisionShape3D.new()
	collider.set_shape(shape)
	collider.set_transform(pose)
	body.add_child(collider)
	return collider


static func _add_body(parent: Node, body: Node3D, shape: Shape3D, pose: Transform3D) -> Node3D:
	_add_shape(body, shape)
	body.set_transform(pose)
	parent.add_child(body)
	return body


static func _at(place: Vector3) -> Transform3D:
	return Transform3D(Basis(), place)

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
