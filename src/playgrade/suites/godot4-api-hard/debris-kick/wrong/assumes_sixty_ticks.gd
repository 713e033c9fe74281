extends RefCounted


## The engine works out a body's mass properties only as a step begins. An impulse would use the
## old ones, but a force that lasts for that step uses the new.
static func kick(body: RigidBody3D, impulse: Vector3, point: Vector3) -> void:
	var force := impulse * 60
	body.apply_central_force(force)
	body.apply_torque((point - body.to_global(_centre(body))).cross(force))


static func _centre(body: RigidBody3D) -> Vector3:
	if body.center_of_mass_mode == RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM:
		return body.center_of_mass
	var sum := Vector3.ZERO
	var total := 0.0
	for child in body.get_children():
		if child is CollisionShape3D and not child.disabled:
			sum += child.position * _volume(child.shape)
			total += _volume(child.shape)
	return sum / total


static func _volume(shape: Shape3D) -> float:
	if shape is BoxShape3D:
		return shape.size.x * shape.size.y * shape.size.z
	if shape is SphereShape3D:
		return 4 * PI / 3 * shape.radius ** 3
	return (
		PI
		* shape.radius ** 2
		* (shape.height - (2 * shape.radius / 3 if shape is CapsuleShape3D else 0.0))
	)
