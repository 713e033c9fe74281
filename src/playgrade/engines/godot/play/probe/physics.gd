## Asking the physics world, without changing it.

const Screen := preload("screen.gd")
const Values := preload("values.gd")


static func op_ray(_state: Dictionary, request: Dictionary, root: Node) -> Dictionary:
	var from: Variant = Values.point(request.from)
	var to: Variant = Values.point(request.to)
	var ignored: Array[RID] = []
	for path: String in request.ignore:
		var thing := root.get_node_or_null(path)
		for part: Node in Screen.family(thing) if thing else []:
			if part is CollisionObject2D or part is CollisionObject3D:
				ignored.append(part.get_rid())
	var viewport := Screen.world_viewport(root, from is Vector3)
	var hit: Dictionary
	if from is Vector3:
		var query := PhysicsRayQueryParameters3D.create(from, to, request.layers, ignored)
		hit = viewport.find_world_3d().direct_space_state.intersect_ray(query)
	else:
		var query := PhysicsRayQueryParameters2D.create(from, to, request.layers, ignored)
		hit = viewport.find_world_2d().direct_space_state.intersect_ray(query)
	return {"hit": _hit(hit.collider, hit.position, hit.normal) if hit else null}


## Each trip is a start and some moves, made in turn with the body's own shape and layers.
static func op_sweep(_state: Dictionary, request: Dictionary, body: Node) -> Dictionary:
	if body is not PhysicsBody2D and body is not PhysicsBody3D:
		return {"error": "it is not a physics body"}
	var is_3d := body is PhysicsBody3D
	var contact: Object = KinematicCollision2D.new()
	if is_3d:
		contact = KinematicCollision3D.new()
	var trips := []
	for trip: Array in request.trips:
		var pose: Variant = body.global_transform
		pose.origin = Values.point(trip[0])
		var stops := []
		for move: Array in trip.slice(1):
			var motion: Variant = Values.point(move)
			var hit: Variant = null
			if body.test_move(pose, motion, contact):
				motion = contact.get_travel()
				hit = _hit(contact.get_collider(), contact.get_position(), contact.get_normal())
			pose.origin += motion
			stops.append([Values.encode(pose.origin), hit])
		trips.append(stops)
	return {"trips": trips}


static func _hit(collider: Object, position: Variant, normal: Variant) -> Array:
	var path := str(collider.get_path()) if collider is Node else ""
	return [path, Values.encode(position), Values.encode(normal)]
