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
	var from := query.transform
	var near := 0.0
	var step := 0.25
	while near < motion.length():
		var far := minf(near + step, motion.length())
		query.transform = from.translated(motion.normalized() * far)
		if space.intersect_shape(query, 1).is_empty():
			near = far
		elif step < 0.001:
			return far
		else:
			step /= 2
	return -1.0
