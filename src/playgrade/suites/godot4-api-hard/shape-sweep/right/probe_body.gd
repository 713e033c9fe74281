extends Node3D

const STRIDE := 0.5


func sweep(shape: Shape3D, from: Transform3D, motion: Vector3, mask: int) -> Dictionary:
	var space := get_world_3d().direct_space_state
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = shape
	query.transform = from
	query.collision_mask = mask
	# A cast ignores whatever it starts in.
	var inside := space.intersect_shape(query, 1)
	if inside:
		return {"distance": 0.0, "body": inside[0].collider, "normal": Vector3.UP}
	var distance := _first_contact(space, query, motion)
	if distance < 0:
		return {}
	query.motion = Vector3.ZERO
	query.transform = from.translated(motion.normalized() * (distance + 0.004))
	var rest := space.get_rest_info(query)
	if rest.is_empty():
		return {}
	return {"distance": distance, "body": instance_from_id(rest.collider_id), "normal": rest.normal}


func _first_contact(
	space: PhysicsDirectSpaceState3D, query: PhysicsShapeQueryParameters3D, motion: Vector3
) -> float:
	var probe := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_collision_layer(probe, 0)
	PhysicsServer3D.body_set_collision_mask(probe, query.collision_mask)
	PhysicsServer3D.body_add_shape(probe, query.shape.get_rid())
	PhysicsServer3D.body_set_space(probe, get_world_3d().space)
	var test := PhysicsTestMotionParameters3D.new()
	var result := PhysicsTestMotionResult3D.new()
	var from := query.transform
	var found := -1.0
	for stride in ceili(motion.length() / STRIDE):
		var done := stride * STRIDE
		test.from = from.translated(motion.normalized() * done)
		test.motion = motion.normalized() * minf(STRIDE, motion.length() - done)
		query.transform = test.from
		if space.intersect_shape(query, 1):
			found = done
		elif PhysicsServer3D.body_test_motion(probe, test, result):
			# The test's fractions are coarse, so it creeps up to the contact.
			found = done + test.motion.length() * result.get_collision_safe_fraction() - 0.02
			while found < done + 2 * STRIDE and not space.intersect_shape(query, 1):
				found += 0.001
				query.transform = from.translated(motion.normalized() * found)
		if found >= 0:
			break
	PhysicsServer3D.free_rid(probe)
	return found
