extends RefCounted
## Strikes rigid bodies, even ones that were only just made or changed.
##
## The engine works out a body's mass properties at the start of the next step,
## so apply_impulse() may use stale ones. A force that lasts for one step does
## the same job, and is integrated after they are refreshed. Only the centre of
## mass has to be known here.


static func kick(body: RigidBody3D, impulse: Vector3, point: Vector3) -> void:
	var step := body.get_physics_process_delta_time()
	if step <= 0.0 or body.custom_integrator:
		# No force would be integrated.
		body.apply_impulse(impulse, point - body.global_position)
		return
	var centre := body.global_transform * _local_centre_of_mass(body)
	body.apply_central_force(impulse / step)
	body.apply_torque((point - centre).cross(impulse) / step)


static func _local_centre_of_mass(body: RigidBody3D) -> Vector3:
	if body.center_of_mass_mode == RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM:
		return body.center_of_mass

	var total := 0.0
	var moment := Vector3.ZERO
	for id in body.get_shape_owners():
		if body.is_shape_owner_disabled(id):
			continue
		var holder := body.shape_owner_get_owner(id)
		if holder != null and holder.is_queued_for_deletion():
			continue # It will be gone before the step.
		var placement := body.shape_owner_get_transform(id)
		for i in body.shape_owner_get_shape_count(id):
			var volume := _volume(body.shape_owner_get_shape(id, i)) * absf(placement.basis.determinant())
			total += volume
			moment += placement.origin * volume
	return moment / total if total > 0.0 else Vector3.ZERO


static func _volume(shape: Shape3D) -> float:
	if shape is BoxShape3D:
		var size := (shape as BoxShape3D).size
		return size.x * size.y * size.z
	if shape is SphereShape3D:
		return 4.0 / 3.0 * PI * pow((shape as SphereShape3D).radius, 3.0)
	if shape is CapsuleShape3D:
		var capsule := shape as CapsuleShape3D
		return PI * capsule.radius * capsule.radius * (capsule.height - capsule.radius * 2.0 / 3.0)
	if shape is CylinderShape3D:
		var cylinder := shape as CylinderShape3D
		return PI * cylinder.radius * cylinder.radius * cylinder.height
	return 0.0
