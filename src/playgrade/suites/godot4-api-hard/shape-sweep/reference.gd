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


## A cast is exact only to a 256th of its length.
func _first_contact(
	space: PhysicsDirectSpaceState3D, query: PhysicsShapeQueryParameters3D, motion: Vector3
) -> float:
	var from := query.transform
	var way := motion.normalized()
	for stride in ceili(motion.length() / STRIDE):
		var done := stride * STRIDE
		var length := minf(STRIDE, motion.length() - done)
		query.transform = from.translated(way * done)
		if space.intersect_shape(query, 1):
			return done
		query.motion = way * length
		var shares := space.cast_motion(query)
		query.motion = Vector3.ZERO
		if shares[0] < 1.0:
			return done + length * shares[1]
	return -1.0
