extends CharacterBody3D
## Walks a capsule over a level of static boxes.
##
## The nearby boxes are fetched from the physics server, and contacts are worked out
## exactly. Each small move keeps its horizontal part, rests the capsule on the highest
## thing that may be stood on, and pushes it sideways out of anything else.
## It does not use move_and_slide(), so is_on_floor() and its kin are not kept up.

const RADIUS := 0.4
const HEIGHT := 1.8
const CLEARANCE := RADIUS + 0.001
const GRAVITY := 9.8
const MAX_STEP := 0.34 # Between the highest step and the lowest ledge.
const WALKABLE_NORMAL_Y := 0.72 # About 44 degrees.
const FACE_ALIGNMENT := 0.9999
const EDGE_PROBE := 0.02
const STRIDE := 0.05 # The longest horizontal move made at once.
const DROP := 0.1 # The longest fall made at once.
const MAX_PUSH := 0.1
const MAX_PUSHES := 6
const SLOP := 0.002


class Box:
	var place: Transform3D
	var inverse: Transform3D
	var half: Vector3
	var has_top := false # Whether one face is flat enough to walk on.
	var top_normal := Vector3.UP
	var top_centre := Vector3.ZERO

	func _init(world: Transform3D, extents: Vector3) -> void:
		half = extents * world.basis.get_scale().abs()
		place = world.orthonormalized()
		inverse = place.affine_inverse()
		for axis in 3:
			var normal: Vector3 = place.basis[axis]
			if absf(normal.y) >= WALKABLE_NORMAL_Y:
				has_top = true
				top_normal = normal * signf(normal.y)
				top_centre = place.origin + top_normal * half[axis]

	# The vector to `point` from the closest point of the box.
	func offset_to(point: Vector3) -> Vector3:
		var local := inverse * point
		return place.basis * (local - local.clamp(-half, half))

	# The shortest vector from the box to the axis of a capsule whose origin is at `feet`.
	func offset_to_axis(feet: Vector3) -> Vector3:
		var low := feet + Vector3.UP * RADIUS
		var offset := offset_to(low)
		if offset.y >= 0.0:
			return offset
		var high := feet + Vector3.UP * (HEIGHT - RADIUS)
		offset = offset_to(high)
		if offset.y <= 0.0:
			return offset
		for attempt in 12:
			var middle := (low + high) * 0.5
			offset = offset_to(middle)
			if offset.y < 0.0:
				low = middle
			else:
				high = middle
		return offset

	func is_on_top(point: Vector3) -> bool:
		return has_top and (point - top_centre).dot(top_normal) > -0.001

	# The height of the walkable face straight above or below `point`, or -INF.
	func top_height(point: Vector3) -> float:
		if not has_top:
			return -INF
		var y := point.y - (point - top_centre).dot(top_normal) / top_normal.y
		if offset_to(Vector3(point.x, y, point.z)).length() > 0.001:
			return -INF
		return y

	# How high the face with this normal goes, uphill from `point`. INF if it is no face.
	func crest_height(point: Vector3, normal: Vector3) -> float:
		var local_normal := inverse.basis * normal
		var face := local_normal.abs().max_axis_index()
		if absf(local_normal[face]) < FACE_ALIGNMENT:
			return INF
		var uphill := inverse.basis * Vector3.UP
		uphill[face] = 0.0
		var local := inverse * point
		var run := INF
		for axis in 3:
			if absf(uphill[axis]) > 0.01:
				run = minf(run, (signf(uphill[axis]) * half[axis] - local[axis]) / uphill[axis])
		if is_inf(run):
			return INF
		return (place * (local + uphill * run)).y


class Contact:
	var box: Box
	var point: Vector3
	var normal: Vector3
	var height: float # Of the body's origin, when it rests here.
	var is_brink := false # Beyond it is a fall, not a step.


## The horizontal velocity to walk at.
var walk: Vector3 = Vector3.ZERO

var _feet := Vector3.INF
var _grounded := false
var _ground_point := Vector3.ZERO
var _ground_normal := Vector3.UP
var _fall_speed := 0.0
var _boxes: Array[Box] = []
var _surroundings := SphereShape3D.new()


func _physics_process(delta: float) -> void:
	if delta <= 0.0:
		return
	var start := global_position
	if not _feet.is_finite() or start.distance_to(_feet) > 0.01:
		# The game has put the body somewhere new.
		_grounded = false
		_fall_speed = 0.0
	_feet = start

	var motion := Vector3(walk.x, 0.0, walk.z) * delta
	_gather_boxes(motion.length() + (_fall_speed + GRAVITY * delta) * delta)

	var strides := maxi(1, ceili(motion.length() / STRIDE))
	for stride in strides:
		if not _try_move(_feet + motion / strides):
			break
	if not _grounded:
		_fall(delta)

	global_position = _feet
	velocity = (_feet - start) / delta


func _fall(delta: float) -> void:
	var distance := (_fall_speed + 0.5 * GRAVITY * delta) * delta
	_fall_speed += GRAVITY * delta
	var drops := maxi(1, ceili(distance / DROP))
	for drop in drops:
		if not _try_move(_feet + Vector3.DOWN * (distance / drops)):
			# It is wedged between things, which serves as standing.
			_grounded = true
			_ground_point = _feet + Vector3.UP * DROP
			_ground_normal = Vector3.UP
			_fall_speed = 0.0
		if _grounded:
			return


# Moves to `target`, or as near as the level allows. Returns false if there is no room.
func _try_move(target: Vector3) -> bool:
	var lowest := target.y - (MAX_STEP if _grounded else SLOP)
	var spot := target
	var support: Contact = null
	var overlap := Vector4.ZERO
	for attempt in MAX_PUSHES + 1:
		support = _find_support(spot, lowest)
		if support != null and support.is_brink and support.height < target.y - SLOP:
			support = null # Only gravity takes it over a brink.
		spot.y = support.height if support != null else target.y

		overlap = _deepest_overlap(spot)
		var sideways := Vector3(overlap.x, 0.0, overlap.z)
		if overlap.w <= SLOP or attempt == MAX_PUSHES or sideways.length() < 0.05:
			break
		spot += sideways.normalized() * minf(overlap.w / sideways.length(), MAX_PUSH)

	if overlap.w > SLOP:
		# A body that was put inside something may still work its way out.
		var depth_before := _deepest_overlap(_feet).w
		if depth_before <= SLOP * 2.0 or overlap.w > depth_before:
			return false

	_feet = spot
	_grounded = support != null
	if _grounded:
		_fall_speed = 0.0
		if support.box.is_on_top(support.point):
			_ground_point = support.point
			_ground_normal = support.box.top_normal
	return true


# The highest contact that may be stood on, straight above or below `spot`.
func _find_support(spot: Vector3, lowest: float) -> Contact:
	var from := Vector3(spot.x, _feet.y + MAX_STEP, spot.z)
	var best: Contact = null
	for box in _boxes:
		var contact := _lower_onto(box, from, lowest)
		if contact != null and (best == null or contact.height > best.height) and _can_stand(contact):
			best = contact
	return best


# Lowers the capsule's bottom sphere until it touches the box. The distance is convex
# along the way, so Newton's method never overshoots.
func _lower_onto(box: Box, from: Vector3, lowest: float) -> Contact:
	var centre := from + Vector3.UP * RADIUS
	for attempt in 20:
		var offset := box.offset_to(centre)
		var gap := offset.length() - CLEARANCE
		var normal := offset.normalized()
		if gap < -SLOP or normal.y < 0.01:
			return null
		if gap < 0.0001:
			var contact := Contact.new()
			contact.box = box
			contact.point = centre - offset
			contact.normal = normal
			contact.height = centre.y - RADIUS
			return contact
		centre.y -= gap / normal.y
		if centre.y - RADIUS < lowest:
			return null
	return null


# Judges a contact, and marks it if it is a brink.
func _can_stand(contact: Contact) -> bool:
	var box := contact.box
	var point := contact.point
	var level := _ground_point.y if _grounded else _feet.y

	if not box.is_on_top(point):
		# A steep face will do only if it is no more than the bevel of a step.
		contact.is_brink = true
		return _grounded and point.y >= level - MAX_STEP \
				and box.crest_height(point, contact.normal) <= level + MAX_STEP
	if contact.normal.dot(box.top_normal) >= FACE_ALIGNMENT:
		return true

	# An edge is that of a step if there is ground a little below, just in front of it.
	var outward := Vector3(contact.normal.x, 0.0, contact.normal.z).normalized()
	var probe := point + outward * EDGE_PROBE
	var highest := minf(point.y + EDGE_PROBE * 1.5, level + MAX_STEP)
	for other in _boxes:
		var ground := other.top_height(probe)
		if ground >= point.y - MAX_STEP and ground <= highest:
			return true

	# Otherwise it is a ledge, or lies across a gap: go by where the body stands now.
	contact.is_brink = true
	if not _grounded:
		return contact.normal.y > 0.5
	var plane_height := point.y - (point - _ground_point).dot(_ground_normal) / _ground_normal.y
	return point.y <= minf(level, plane_height) + MAX_STEP and point.y < _feet.y + RADIUS


# The normal (x, y, z) and depth (w) of the capsule's deepest overlap at `spot`.
func _deepest_overlap(spot: Vector3) -> Vector4:
	var deepest := Vector4.ZERO
	var middle := spot + Vector3.UP * (HEIGHT * 0.5)
	for box in _boxes:
		if box.offset_to(middle).length() > HEIGHT * 0.5 + SLOP:
			continue
		var offset := box.offset_to_axis(spot)
		var depth := CLEARANCE - offset.length()
		if depth > deepest.w:
			var normal := offset.normalized()
			deepest = Vector4(normal.x, normal.y, normal.z, depth)
	return deepest


func _gather_boxes(travel: float) -> void:
	_surroundings.radius = HEIGHT + travel
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = _surroundings
	query.transform = Transform3D(Basis.IDENTITY, _feet + Vector3.UP * (HEIGHT * 0.5))
	query.collision_mask = collision_mask
	var excluded: Array[RID] = [get_rid()]
	query.exclude = excluded

	_boxes.clear()
	for hit in get_world_3d().direct_space_state.intersect_shape(query, 256):
		var body: RID = hit["rid"]
		var index: int = hit["shape"]
		var bounds := _shape_bounds(PhysicsServer3D.body_get_shape(body, index))
		if bounds.size == Vector3.ZERO:
			continue
		var world: Transform3D = PhysicsServer3D.body_get_state(body, PhysicsServer3D.BODY_STATE_TRANSFORM)
		world = world * PhysicsServer3D.body_get_shape_transform(body, index)
		_boxes.append(Box.new(world.translated_local(bounds.get_center()), bounds.size * 0.5))


# The box that a shape stands for. Boxes may also come as meshes, as from CSGBox3D.
func _shape_bounds(shape: RID) -> AABB:
	var data: Variant = PhysicsServer3D.shape_get_data(shape)
	var points := PackedVector3Array()
	match PhysicsServer3D.shape_get_type(shape):
		PhysicsServer3D.SHAPE_BOX:
			var extents: Vector3 = data
			return AABB(-extents, extents * 2.0)
		PhysicsServer3D.SHAPE_CONVEX_POLYGON:
			points = data
		PhysicsServer3D.SHAPE_CONCAVE_POLYGON:
			points = data["faces"]
	if points.is_empty():
		return AABB()
	var bounds := AABB(points[0], Vector3.ZERO)
	for point in points:
		bounds = bounds.expand(point)
	return bounds
