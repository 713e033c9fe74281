const GUESTS: Array[String] = [
	"character",
	"rigid body",
	"character on no layer",
	"character that masks it out",
	"character with an exception for it",
	"character that it has an exception for",
	"static body",
	"character in the disabled shape",
	"character behind 40 ghosts"
]
const BLOCKERS: Array[int] = [0, 1, 2, 8]


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [
		{
			"pose": Transform3D(Basis(Vector3.UP, rng.randf() * TAU), _draw_point(rng, 10)),
			"layer": 1 << rng.randi_range(3, 30),
			"depth": rng.randf_range(0.06, 0.5)
		}
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://force_bridge.gd")
	if not _extends(answer, "StaticBody3D"):
		return "force_bridge.gd must be a script that extends StaticBody3D"
	await _ticks(stage, 1)
	var case: Dictionary = cases[0]
	var bridge: StaticBody3D = answer.new()
	var pose: Transform3D = case.pose
	bridge.set_collision_layer(case.layer)
	bridge.set_collision_mask(0)
	bridge.set_transform(pose)
	for part in 3:
		_add_shape(bridge, _box(Vector3(4, 1, 4)), _at(Vector3(6 * part, -0.5, 0))).disabled = (
			part == 2
		)
	stage.add_child(bridge)
	var crates: Array[RigidBody3D] = []
	for place: Vector3 in [Vector3(0, 0.5, 0), Vector3(0, 1.5, 0), Vector3(6, 0.5, 0)]:
		var crate := RigidBody3D.new()
		crate.collision_layer = 0 if place.x else 1
		crate.collision_mask = case.layer | 1
		crate.lock_rotation = true
		crates.append(_add_body(stage, crate, _box(Vector3.ONE), pose * _at(place)))
	await _ticks(stage, 90)
	var problem := _judge(bridge, case, true)
	if problem:
		return "at the start, " + problem
	_trip(stage, Callable(bridge, "switch_off"))
	await _ticks(stage, 30)
	for index in 3:
		var fallen: float = [0.5, 1.5, 0.5][index] + pose.origin.y - crates[index].get_position().y
		if fallen < 0.5:
			return (
				"the sleeping crate %s should fall with the bridge off, but fell %.2f m"
				% [["on it", "on another", "on no layer"][index], fallen]
			)
		crates[index].free()
	for kind in GUESTS.size():
		bridge.call("switch_off")
		await _ticks(stage, 3)
		var world := Node3D.new()
		stage.add_child(world)
		var guest := _add_guest(world, bridge, case, kind)
		var settings := [guest.get_collision_layer(), guest.get_collision_mask()]
		await _ticks(stage, 2)
		var steps := [
			["switch_on", kind not in BLOCKERS],
			["switch_on", kind not in BLOCKERS],
			["switch_off", false],
			["switch_off", false],
			["leave", false],
			["return", false],
			["trip", kind not in BLOCKERS],
			["leave", true]
		]
		for step: Array in steps:
			if step[0] == "trip":
				_trip(stage, Callable(bridge, "switch_on"))
				await _ticks(stage, 2)
			elif step[0] in ["leave", "return"]:
				guest.set_position(
					guest.get_position() + Vector3.UP * (9 if step[0] == "leave" else -9)
				)
				await _ticks(stage, 1)
			else:
				bridge.call(step[0])
			for tick in 4:
				await _ticks(stage, 1)
				if not problem and (tick == 3 or (not step[1] and step[0] != "switch_off")):
					problem = _judge(bridge, case, step[1])
			if settings != [guest.get_collision_layer(), guest.get_collision_mask()]:
				problem = "the body should keep its layers and mask, but they changed"
			if problem:
				var deed: String = (
					{
						"leave": "the body left",
						"return": "it came back",
						"trip": "switch_on from an area's signal"
					}
					. get(step[0], step[0])
				)
				return "with a %s in the way, after %s, %s" % [GUESTS[kind], deed, problem]
		if kind == 5:
			bridge.remove_collision_exception_with(guest)
		world.free()
	return passed


static func _judge(bridge: StaticBody3D, case: Dictionary, solid: bool) -> String:
	if bridge.call("is_solid") != solid:
		return "is_solid() should be %s, but is not" % solid
	for part in 3:
		var top: Vector3 = case.pose * Vector3(6 * part + 1.8, 0, 1.8)
		var ray := PhysicsRayQueryParameters3D.create(top + Vector3.UP, top + Vector3.DOWN)
		if solid and part < 2:
			ray.collision_mask = case.layer
		var met: bool = (
			bridge.get_world_3d().get_direct_space_state().intersect_ray(ray).get("collider")
			== bridge
		)
		if met != (solid and part < 2):
			return "a ray should %s shape %d, but does not" % ["miss" if met else "meet", part + 1]
	return ""


## Makes the call from an area's signal, two ticks from now at the latest.
static func _trip(stage: Node2D, action: Callable) -> void:
	var area := Area3D.new()
	_add_body(stage, area, _sphere(1), _at(Vector3.UP * 200))
	_add_body(area, CharacterBody3D.new(), _sphere(1), Transform3D())
	area.body_entered.connect(action.unbind(1))
	area.body_entered.connect(area.queue_free.unbind(1))


static func _add_guest(
	world: Node3D, bridge: StaticBody3D, case: Dictionary, kind: int
) -> PhysicsBody3D:
	var pose: Transform3D = case.pose * _at(Vector3(12 if kind == 7 else 6, 0.5 - case.depth, 0))
	for _ghost in 40 if kind == 8 else 0:
		var ghost := CharacterBody3D.new()
		ghost.collision_mask = 0
		_add_body(world, ghost, _sphere(0.5), pose)
	var guest: PhysicsBody3D = (
		RigidBody3D.new()
		if kind == 1
		else StaticBody3D.new() if kind == 6 else CharacterBody3D.new()
	)
	guest.collision_layer = 0 if kind == 2 else 2
	guest.collision_mask = 4 if kind == 3 else case.layer
	if kind == 1:
		guest.gravity_scale = 0
	_add_body(world, guest, _sphere(0.5), pose)
	if kind == 4:
		guest.add_collision_exception_with(bridge)
	if kind == 5:
		bridge.add_collision_exception_with(guest)
	return guest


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
