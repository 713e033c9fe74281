extends Node3D
## Throws a rigid body so that it reaches a target after a given number of physics steps.
##
## In each step Godot Physics damps the velocity, adds the forces, and then moves the
## body. That is linear in the starting velocity, so it can be solved exactly. Gravity and
## damping are worked out from their sources, as the body's own totals may be out of date.


func throw(body: RigidBody3D, target: Vector3, ticks: int) -> void:
	var rid := body.get_rid()
	var was_frozen := body.freeze
	body.freeze = false
	body.force_update_transform()
	if was_frozen:
		# A kinematic body may not have caught up with its node yet.
		PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM, body.global_transform)
	var start: Transform3D = PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM)

	var areas := _find_areas(body, start)
	var first_areas := _areas_for_first_step(body, areas)

	# A new physics rate or time scale does not apply to the step already under way.
	var later_step := Engine.time_scale / Engine.physics_ticks_per_second
	var step := body.get_physics_process_delta_time() if Engine.is_in_physics_frame() else later_step
	var acceleration := _acceleration(body, first_areas)
	var damping := _damping(body, first_areas)

	# With v the starting velocity: velocity = kept * v + gained, travel = reach * v + drift.
	var kept := 1.0
	var gained := Vector3.ZERO
	var reach := 0.0
	var drift := Vector3.ZERO
	for tick in ticks:
		if tick == 1:
			step = later_step
			acceleration = _acceleration(body, areas)
			damping = _damping(body, areas)
		var factor := maxf(1.0 - step * damping, 0.0)
		kept *= factor
		gained = gained * factor + acceleration * step
		reach += kept * step
		drift += gained * step

	body.sleeping = false
	if reach > 0.0:
		body.linear_velocity = (target - start.origin - drift) / reach
	else:
		push_warning("No velocity can bring this body to the target: its damping stops it at once.")


func _acceleration(body: RigidBody3D, areas: Array[Area3D]) -> Vector3:
	if body.custom_integrator:
		return Vector3.ZERO
	var gravity: Vector3 = _combine(body, areas,
			PhysicsServer3D.AREA_PARAM_GRAVITY_OVERRIDE_MODE, _gravity_of, Vector3.ZERO)
	return gravity * body.gravity_scale + body.constant_force / body.mass


func _damping(body: RigidBody3D, areas: Array[Area3D]) -> float:
	if body.custom_integrator:
		return 0.0
	if body.linear_damp_mode == RigidBody3D.DAMP_MODE_REPLACE:
		return body.linear_damp
	var ambient: float = _combine(body, areas,
			PhysicsServer3D.AREA_PARAM_LINEAR_DAMP_OVERRIDE_MODE, _damping_of, 0.0)
	return ambient + body.linear_damp


# Combines the areas' values, highest priority first, and then the world's.
func _combine(body: RigidBody3D, areas: Array[Area3D], mode_parameter: PhysicsServer3D.AreaParameter,
		read: Callable, zero: Variant) -> Variant:
	var total: Variant = zero
	for area in areas:
		var value: Variant = read.call(area.get_rid())
		var mode: int = PhysicsServer3D.area_get_param(area.get_rid(), mode_parameter)
		match mode:
			PhysicsServer3D.AREA_SPACE_OVERRIDE_COMBINE:
				total += value
			PhysicsServer3D.AREA_SPACE_OVERRIDE_COMBINE_REPLACE:
				return total + value
			PhysicsServer3D.AREA_SPACE_OVERRIDE_REPLACE:
				return value
			PhysicsServer3D.AREA_SPACE_OVERRIDE_REPLACE_COMBINE:
				total = value
	return total + read.call(body.get_world_3d().space)


func _gravity_of(area_or_space: RID) -> Vector3:
	var direction: Vector3 = PhysicsServer3D.area_get_param(area_or_space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR)
	var strength: float = PhysicsServer3D.area_get_param(area_or_space, PhysicsServer3D.AREA_PARAM_GRAVITY)
	return direction * strength


func _damping_of(area_or_space: RID) -> float:
	return PhysicsServer3D.area_get_param(area_or_space, PhysicsServer3D.AREA_PARAM_LINEAR_DAMP)


# The engine applies forces before it looks for overlaps. So an area that has not noticed
# the body yet, as may happen with a frozen one, acts only from the second step on.
func _areas_for_first_step(body: RigidBody3D, areas: Array[Area3D]) -> Array[Area3D]:
	var noticed: Array[Area3D] = []
	for area in areas:
		if not area.monitoring:
			# This one cannot be asked. Registering the shape afresh settles the matter:
			# every area then notices the body anew, in the first step.
			for owner_id in body.get_shape_owners():
				if not body.is_shape_owner_disabled(owner_id):
					body.shape_owner_set_disabled(owner_id, true)
					body.shape_owner_set_disabled(owner_id, false)
			noticed.clear()
			break
		if area.overlaps_body(body):
			noticed.append(area)
	return noticed


# The areas that act on the body, highest priority first. A query would miss areas that
# are on no layer, so each is tested against a copy of the body in a private space.
func _find_areas(body: RigidBody3D, place: Transform3D) -> Array[Area3D]:
	var candidates: Array[Area3D] = []
	var space := body.get_world_3d().space
	for node in body.get_tree().root.find_children("*", "Area3D", true, false):
		var area := node as Area3D
		if area.gravity_space_override == Area3D.SPACE_OVERRIDE_DISABLED \
				and area.linear_damp_space_override == Area3D.SPACE_OVERRIDE_DISABLED:
			continue
		if (area.collision_mask & body.collision_layer) != 0 \
				and PhysicsServer3D.area_get_space(area.get_rid()) == space:
			candidates.append(area)
	if candidates.is_empty():
		return candidates

	var probe_space := PhysicsServer3D.space_create()
	var probe := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(probe, PhysicsServer3D.BODY_MODE_STATIC)
	for owner_id in body.get_shape_owners():
		if body.is_shape_owner_disabled(owner_id):
			continue
		for index in body.shape_owner_get_shape_count(owner_id):
			PhysicsServer3D.body_add_shape(probe, body.shape_owner_get_shape(owner_id, index).get_rid(),
					place * body.shape_owner_get_transform(owner_id))
	PhysicsServer3D.body_set_space(probe, probe_space)

	var state := PhysicsServer3D.space_get_direct_state(probe_space)
	var areas: Array[Area3D] = []
	for area in candidates:
		if _touches_probe(area, state):
			areas.append(area)
	PhysicsServer3D.free_rid(probe)
	PhysicsServer3D.free_rid(probe_space)

	areas.sort_custom(func(a: Area3D, b: Area3D) -> bool: return a.priority > b.priority)
	return areas


func _touches_probe(area: Area3D, state: PhysicsDirectSpaceState3D) -> bool:
	var query := PhysicsShapeQueryParameters3D.new()
	for owner_id in area.get_shape_owners():
		if area.is_shape_owner_disabled(owner_id):
			continue
		query.transform = area.global_transform * area.shape_owner_get_transform(owner_id)
		for index in area.shape_owner_get_shape_count(owner_id):
			query.shape = area.shape_owner_get_shape(owner_id, index)
			if not state.intersect_shape(query, 1).is_empty():
				return true
	return false
