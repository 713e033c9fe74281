extends Node3D


func throw(body: RigidBody3D, target: Vector3, ticks: int) -> void:
	var space := get_world_3d().space
	var gravity: Vector3 = PhysicsServer3D.area_get_param(
		space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR
	)
	gravity *= PhysicsServer3D.area_get_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY)
	var damp: float = PhysicsServer3D.area_get_param(space, PhysicsServer3D.AREA_PARAM_LINEAR_DAMP)
	var pulls := []
	var damps := []
	var areas := _areas(body).filter(func(area: Area3D) -> bool: return true)
	areas.sort_custom(func(a: Area3D, b: Area3D) -> bool: return a.priority > b.priority)
	for area: Area3D in areas:
		pulls.append([area.gravity_space_override, area.gravity_direction * area.gravity])
		damps.append([area.linear_damp_space_override, area.linear_damp])
	gravity = _mix(pulls, gravity)
	damp = _mix(damps, damp)
	if body.linear_damp_mode == RigidBody3D.DAMP_MODE_REPLACE:
		damp = 0.0
	var step := 1.0 / Engine.physics_ticks_per_second
	var keep := maxf(0.0, 1.0 - (damp + body.linear_damp) * step)
	var gain := (gravity * body.gravity_scale + body.constant_force / body.mass) * step
	body.freeze = false
	body.sleeping = false
	body.linear_velocity = _solve((target - body.global_position) / step, keep, gain, ticks)


func _areas(body: RigidBody3D) -> Array:
	var query := PhysicsPointQueryParameters3D.new()
	query.position = body.global_position
	query.collide_with_areas = true
	query.collide_with_bodies = false
	var found := {}
	for hit in get_world_3d().direct_space_state.intersect_point(query, 256):
		found[hit.collider] = true
	return found.keys()


func _mix(effects: Array, of_world: Variant) -> Variant:
	var total: Variant = of_world * 0.0
	for effect: Array in effects:
		match effect[0]:
			Area3D.SPACE_OVERRIDE_COMBINE:
				total += effect[1]
			Area3D.SPACE_OVERRIDE_COMBINE_REPLACE:
				return total + effect[1]
			Area3D.SPACE_OVERRIDE_REPLACE:
				return effect[1]
			Area3D.SPACE_OVERRIDE_REPLACE_COMBINE:
				total = effect[1]
	return total + of_world


## The velocity whose values over the steps add up to `sum`.
func _solve(sum: Vector3, keep: float, gain: Vector3, ticks: int) -> Vector3:
	var drift := Vector3.ZERO
	var carried := 0.0
	for tick in ticks:
		drift = drift * keep + gain
		sum -= drift
		carried += pow(keep, tick + 1)
	return sum / carried
