extends Node3D
## Sweeps a sphere, box or capsule against box and triangle mesh bodies.
##
## The engine's own casts are too coarse for long motions, so it only supplies
## the candidates. The contacts are worked out here, face by face.

const PIECE_LENGTH = 16.0
const PROBE_MARGIN = 0.05


## One sweep. Its coordinates have the world's axes, with the start as origin.
class Sweep:
	const TOUCH = 0.00005

	var orientation := Basis.IDENTITY
	var core := Vector3.ZERO # Half extents of the shape, less its radius.
	var radius := 0.0
	var is_box := false
	var direction := Vector3.RIGHT
	var frame := Basis.IDENTITY # Its x axis is the direction.
	var length := 0.0

	var distance := INF
	var normal := Vector3.UP
	var body: Object

	var _contact := Vector3.UP # From the last polygon hit, towards the shape.

	func reach(axis: Vector3) -> float:
		return (axis * orientation).abs().dot(core) + radius

	func extents() -> Vector3:
		return Vector3(reach(frame.x), reach(frame.y), reach(frame.z))

	func test_box(collider: Object, xform: Transform3D, half: Vector3) -> void:
		var start := (xform.affine_inverse() * Vector3.ZERO).abs()
		if start.x <= half.x and start.y <= half.y and start.z <= half.z:
			distance = 0.0
			normal = -direction
			body = collider
			return

		var normals: Array[Vector3] = []
		var contact := Vector3.ZERO
		var hit := false
		for axis in 3:
			var j := (axis + 1) % 3
			var k := (axis + 2) % 3
			var u := xform.basis[j] * half[j]
			var v := xform.basis[k] * half[k]
			var outward := xform.basis[j].cross(xform.basis[k]).normalized()
			if outward.dot(xform.basis[axis]) < 0.0:
				outward = -outward
			for side: float in [-1.0, 1.0]:
				var centre := xform.origin + xform.basis[axis] * (half[axis] * side)
				var quad := PackedVector3Array([centre - u - v, centre + u - v, centre + u + v, centre - u + v])
				normals.append(outward * side)
				var travel := _travel_to(quad, outward * side)
				if travel < distance:
					distance = travel
					contact = _contact
					hit = true
		if not hit:
			return

		# At an edge, take the oncoming face that best matches the contact.
		body = collider
		normal = -direction
		var best := -INF
		for candidate in normals:
			if candidate.dot(direction) < -0.000001 and candidate.dot(contact) > best:
				best = candidate.dot(contact)
				normal = candidate

	func test_mesh(collider: Object, xform: Transform3D, faces: PackedVector3Array) -> void:
		var points := xform * faces
		var framed := Transform3D(frame.transposed(), Vector3.ZERO) * points
		var bound := extents() + Vector3.ONE * 0.01
		for i in range(0, points.size() - 2, 3):
			var low := framed[i].min(framed[i + 1]).min(framed[i + 2])
			if low.y > bound.y or low.z > bound.z or low.x > minf(length, distance) + bound.x:
				continue
			var high := framed[i].max(framed[i + 1]).max(framed[i + 2])
			if high.y < -bound.y or high.z < -bound.z or high.x < -bound.x:
				continue
			var u := xform.basis * (faces[i + 1] - faces[i])
			var v := xform.basis * (faces[i + 2] - faces[i])
			var facing := u.cross(v).normalized()
			if facing == Vector3.ZERO:
				continue
			var travel := _travel_to(points.slice(i, i + 3), facing)
			if travel < distance:
				distance = travel
				body = collider
				var height := (direction * travel - points[i]).dot(facing)
				if absf(height) < 0.001:
					height = -direction.dot(facing)
				normal = facing if height >= 0.0 else -facing

	# How far the shape goes until it touches a convex polygon, or INF.
	func _travel_to(polygon: PackedVector3Array, facing: Vector3) -> float:
		var axes := PackedVector3Array([facing])
		if is_box:
			for i in 3:
				axes.append(orientation[i])
				for j in polygon.size():
					var edge := (polygon[(j + 1) % polygon.size()] - polygon[j]).normalized()
					var across := orientation[i].cross(edge)
					if across.length_squared() > 0.00000001:
						axes.append(across.normalized())

		var enter := 0.0
		var leave := minf(length, distance)
		_contact = -direction
		for axis in axes:
			var low := INF
			var high := -INF
			for point in polygon:
				var along := point.dot(axis)
				low = minf(low, along)
				high = maxf(high, along)
			var extent := reach(axis)
			low -= extent
			high += extent
			var speed := direction.dot(axis)
			if absf(speed) < 0.000000001:
				if low > 0.0 or high < 0.0:
					return INF
				continue
			var first := minf(low / speed, high / speed)
			if first > enter:
				enter = first
				_contact = -axis * signf(speed)
			leave = minf(leave, maxf(low / speed, high / speed))
			if enter > leave:
				return INF
		if is_box:
			return enter

		# The gap is convex in the distance travelled, so Newton's method never
		# oversteps the contact.
		var spine := orientation.y * core.y
		var travel := enter
		for iteration in 64:
			var centre := direction * travel
			var apart := _separation(centre - spine, centre + spine, polygon, facing)
			var gap := apart.length() - radius
			var away := apart.normalized()
			if gap <= TOUCH:
				if away != Vector3.ZERO:
					_contact = away
				return travel
			var closing := -away.dot(direction)
			if closing <= 0.000000001:
				return INF
			travel += gap / closing
			if travel > leave:
				return INF
		return INF

	# The shortest vector from a polygon to the segment from a to b.
	func _separation(a: Vector3, b: Vector3, polygon: PackedVector3Array, facing: Vector3) -> Vector3:
		var height_a := (a - polygon[0]).dot(facing)
		var height_b := (b - polygon[0]).dot(facing)
		var crosses := height_a * height_b < 0.0
		if crosses and _is_over(a.lerp(b, height_a / (height_a - height_b)), polygon, facing):
			return Vector3.ZERO
		var best := Vector3.INF
		if _is_over(a, polygon, facing):
			best = facing * height_a
			if not crosses and absf(height_a) <= absf(height_b):
				return best
		if _is_over(b, polygon, facing):
			if not crosses and absf(height_b) <= absf(height_a):
				return facing * height_b
			if absf(height_b) < best.length():
				best = facing * height_b
		for i in polygon.size():
			var apart := _between_segments(a, b, polygon[i], polygon[(i + 1) % polygon.size()])
			if apart.length_squared() < best.length_squared():
				best = apart
		return best

	func _is_over(point: Vector3, polygon: PackedVector3Array, facing: Vector3) -> bool:
		var left := false
		var right := false
		for i in polygon.size():
			var edge := polygon[(i + 1) % polygon.size()] - polygon[i]
			var turn := edge.cross(point - polygon[i]).dot(facing)
			left = left or turn > 0.0
			right = right or turn < 0.0
		return not (left and right)

	# The shortest vector from the segment pq to the segment ab.
	func _between_segments(a: Vector3, b: Vector3, p: Vector3, q: Vector3) -> Vector3:
		var u := (b - a).normalized()
		var v := (q - p).normalized()
		var u_length := a.distance_to(b)
		var offset := p - a
		var across := u.cross(v)
		var s := 0.0
		if across.length_squared() > 0.000000000001:
			s = clampf(offset.cross(v).dot(across) / across.length_squared(), 0.0, u_length)
		var t := clampf((u * s - offset).dot(v), 0.0, p.distance_to(q))
		var nearest := offset + v * t
		return u * clampf(nearest.dot(u), 0.0, u_length) - nearest


func sweep(shape: Shape3D, from: Transform3D, motion: Vector3, mask: int) -> Dictionary:
	var cast := _prepare(shape, from, motion)
	if cast == null:
		push_error("Only a sphere, a box or a capsule can be swept.")
		return {}

	var pieces := maxi(1, ceili(cast.length / PIECE_LENGTH))
	var piece_length := cast.length / pieces
	var probe := BoxShape3D.new()
	probe.size = (cast.extents() + Vector3.ONE * PROBE_MARGIN) * 2.0 + Vector3(piece_length, 0.0, 0.0)
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = probe
	query.collision_mask = mask
	query.collide_with_areas = false
	query.collide_with_bodies = true

	var tested := {}
	for piece in pieces:
		query.transform = Transform3D(cast.frame, from.origin + cast.direction * (piece_length * (piece + 0.5)))
		for overlap in _find_overlaps(query):
			var key := [overlap["rid"], overlap["shape"]]
			if not tested.has(key) and cast.distance > 0.0:
				tested[key] = true
				_test_overlap(cast, overlap, from.origin)
		if cast.distance <= piece_length * (piece + 1):
			break
	if is_inf(cast.distance):
		return {}
	return {"distance": cast.distance, "body": cast.body, "normal": cast.normal}


func _prepare(shape: Shape3D, from: Transform3D, motion: Vector3) -> Sweep:
	var cast := Sweep.new()
	if shape is BoxShape3D:
		cast.is_box = true
		cast.core = (shape as BoxShape3D).size * 0.5
	elif shape is SphereShape3D:
		cast.radius = (shape as SphereShape3D).radius
	elif shape is CapsuleShape3D:
		var capsule := shape as CapsuleShape3D
		cast.radius = capsule.radius
		cast.core = Vector3(0.0, maxf(capsule.height * 0.5 - capsule.radius, 0.0), 0.0)
	else:
		return null
	cast.orientation = from.basis
	cast.length = motion.length()
	if cast.length > 0.0:
		cast.direction = motion / cast.length
	var helper := Vector3.UP if absf(cast.direction.y) < 0.9 else Vector3.RIGHT
	var sideways := cast.direction.cross(helper).normalized()
	cast.frame = Basis(cast.direction, sideways.cross(cast.direction), sideways)
	return cast


func _find_overlaps(query: PhysicsShapeQueryParameters3D) -> Array[Dictionary]:
	var space := get_world_3d().direct_space_state
	var limit := 64
	var overlaps := space.intersect_shape(query, limit)
	while overlaps.size() >= limit:
		limit *= 4
		overlaps = space.intersect_shape(query, limit)
	return overlaps


func _test_overlap(cast: Sweep, overlap: Dictionary, start: Vector3) -> void:
	var rid: RID = overlap["rid"]
	var index: int = overlap["shape"]
	var xform: Transform3D = PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM)
	xform.origin -= start
	xform = xform * PhysicsServer3D.body_get_shape_transform(rid, index)
	var shape_rid := PhysicsServer3D.body_get_shape(rid, index)
	match PhysicsServer3D.shape_get_type(shape_rid):
		PhysicsServer3D.SHAPE_BOX:
			cast.test_box(overlap["collider"], xform, PhysicsServer3D.shape_get_data(shape_rid))
		PhysicsServer3D.SHAPE_CONCAVE_POLYGON:
			var data: Dictionary = PhysicsServer3D.shape_get_data(shape_rid)
			cast.test_mesh(overlap["collider"], xform, data["faces"])
