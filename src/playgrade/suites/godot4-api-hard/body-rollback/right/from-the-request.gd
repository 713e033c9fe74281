extends CharacterBody2D
## A character that can be rolled back.
##
## The contact flags and normals cannot be assigned, and probing the level does
## not always reproduce them. So restore() takes the body to a private physics
## space for a moment, and lets it touch slabs that face just the saved ways.


func save() -> Dictionary:
	return {
		"position": global_position,
		"local_position": position,
		"velocity": velocity,
		"on_floor": is_on_floor(),
		"on_wall": is_on_wall(),
		"on_ceiling": is_on_ceiling(),
		"floor_normal": get_floor_normal() if is_on_floor() else Vector2.ZERO,
		"wall_normal": get_wall_normal() if is_on_wall() else Vector2.ZERO,
	}


func restore(state: Dictionary) -> void:
	var old_up := up_direction
	var old_snap := floor_snap_length
	var old_space := PhysicsServer2D.body_get_space(get_rid())
	var reach := _reach()

	var space := PhysicsServer2D.space_create()
	var shape := PhysicsServer2D.rectangle_shape_create()
	var half := reach * 16.0
	PhysicsServer2D.shape_set_data(shape, Vector2(half, half))
	PhysicsServer2D.body_set_space(get_rid(), space)

	# A move through empty space clears every flag.
	global_position = Vector2.ZERO
	velocity = Vector2.ZERO
	move_and_slide()

	if state["on_wall"] or state["on_ceiling"]:
		var side: Vector2 = state["wall_normal"]
		side = Vector2.RIGHT if side.is_zero_approx() else side.normalized()
		var up := side.orthogonal()
		var slabs: Array[RID] = []
		if state["on_wall"]:
			slabs.append(_make_slab(space, shape, side, reach + half))
		if state["on_ceiling"]:
			slabs.append(_make_slab(space, shape, -up, reach * 3.0 + half))
		# Meet the wall, then slide along it into the ceiling.
		up_direction = up
		global_position = Vector2.ZERO
		velocity = (up - side) * reach * 4.0 / _move_delta()
		move_and_slide()
		for slab in slabs:
			PhysicsServer2D.free_rid(slab)

	if state["on_floor"]:
		# Snapping adds the floor and leaves the other flags alone.
		var normal: Vector2 = state["floor_normal"]
		normal = old_up if normal.is_zero_approx() else normal.normalized()
		var ground := _make_slab(space, shape, normal, reach + half)
		up_direction = normal
		floor_snap_length = reach * 2.0
		global_position = Vector2.ZERO
		apply_floor_snap()
		PhysicsServer2D.free_rid(ground)

	up_direction = old_up
	floor_snap_length = old_snap
	velocity = state["velocity"]
	global_position = state["position"]
	var local: Vector2 = state["local_position"]
	if position.distance_to(local) < 0.01:
		position = local # The same place, without the rounding.

	PhysicsServer2D.body_set_space(get_rid(), old_space)
	PhysicsServer2D.free_rid(shape)
	PhysicsServer2D.free_rid(space)


## Makes a static box whose centre is `distance` from the origin, facing it.
func _make_slab(space: RID, shape: RID, normal: Vector2, distance: float) -> RID:
	var slab := PhysicsServer2D.body_create()
	PhysicsServer2D.body_set_mode(slab, PhysicsServer2D.BODY_MODE_STATIC)
	PhysicsServer2D.body_set_collision_layer(slab, collision_mask)
	PhysicsServer2D.body_add_shape(slab, shape)
	PhysicsServer2D.body_set_state(slab, PhysicsServer2D.BODY_STATE_TRANSFORM,
			Transform2D(normal.angle(), -normal * distance))
	PhysicsServer2D.body_set_space(slab, space)
	return slab


## A distance from the body's origin that is clear of its shapes.
func _reach() -> float:
	var radius := 1.0
	for id in get_shape_owners():
		for i in shape_owner_get_shape_count(id):
			var rect: Rect2 = shape_owner_get_transform(id) * shape_owner_get_shape(id, i).get_rect()
			var corner := rect.position.abs().max(rect.end.abs())
			radius = maxf(radius, (corner * global_scale).length())
	return radius + 2.0


func _move_delta() -> float:
	if Engine.is_in_physics_frame():
		return maxf(get_physics_process_delta_time(), 0.000001)
	return maxf(get_process_delta_time(), 0.000001)
