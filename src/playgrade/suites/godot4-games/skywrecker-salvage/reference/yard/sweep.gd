class_name Sweep
extends RefCounted
## The first solid thing that a load meets on a straight move.
##
## Nothing solid on a site is ever tilted, so each is taken as the upright box around it. That is
## exact enough for a load to sit flush on a roof, and to slide over the seams between blocks.

## Ground, pylons and the skip; blocks; loads.
const SOLIDS := 7
## Boxes that overlap by no more than this are only touching.
const SLACK := 0.005
const TIE := 0.0001

## What is met, or null if the way is clear.
var body: Node
var normal := Vector3.ZERO
## How much of the move can be made, from 0 to 1.
var share := 1.0
## The shortest move out of something that the load began inside.
var way_out := Vector3.ZERO

var _contact := 0.0


func _init(mover: PhysicsBody3D, box: AABB, motion: Vector3) -> void:
	var swept := box.merge(AABB(box.position + motion, box.size)).grow(0.5)
	var probe := BoxShape3D.new()
	probe.size = swept.size
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = probe
	query.transform.origin = swept.get_center()
	query.collision_mask = SOLIDS
	query.exclude = [mover.get_rid()]
	for found in mover.get_world_3d().direct_space_state.intersect_shape(query, 64):
		var solid: CollisionObject3D = found.collider
		var shape: CollisionShape3D = solid.shape_owner_get_owner(solid.shape_find_owner(found.shape))
		_try(solid, bounds_of(shape), box, motion)


static func bounds_of(holder: CollisionShape3D) -> AABB:
	var shape := holder.shape
	var size: Vector3
	if shape is BoxShape3D:
		size = shape.size
	elif shape is CylinderShape3D:
		size = Vector3(shape.radius * 2.0, shape.height, shape.radius * 2.0)
	else:
		return holder.global_transform * shape.get_debug_mesh().get_aabb()
	return holder.global_transform * AABB(-size / 2.0, size)


func _try(solid: Node, other: AABB, box: AABB, motion: Vector3) -> void:
	# The boxes overlap when the load has moved by more than `low` and less than `high`.
	var low := other.position - box.end
	var high := other.end - box.position
	var depth := high.min(-low)
	var shallowest := depth.min_axis_index()
	if depth[shallowest] > SLACK:
		var out := Vector3.ZERO
		out[shallowest] = 1.0 if high[shallowest] < -low[shallowest] else -1.0
		way_out = out * depth[shallowest]
		if motion.dot(out) < 0.0:
			_meet(solid, out, 0.0, 0.0)
		return
	for axis in 3:
		if motion[axis] == 0.0:
			continue
		var gap := low[axis] if motion[axis] > 0.0 else -high[axis]
		if gap < -SLACK or gap > absf(motion[axis]):
			continue
		var reached := maxf(gap, 0.0) / absf(motion[axis])
		var contact := 1.0
		for across: int in [(axis + 1) % 3, (axis + 2) % 3]:
			var moved := motion[across] * reached
			contact *= _overlap(moved - low[across], high[across] - moved, motion[across])
		if contact > 0.0:
			var facing := Vector3.ZERO
			facing[axis] = -signf(motion[axis])
			_meet(solid, facing, reached, contact)


## How much two faces share along one axis. Edges that only touch count if they are closing.
func _overlap(past_low: float, short_of_high: float, heading: float) -> float:
	var shared := minf(past_low, short_of_high)
	if shared > SLACK:
		return shared
	var closing := heading > 0.0 if past_low < short_of_high else heading < 0.0
	return SLACK if closing and shared > -TIE else 0.0


## Of two things that are met together, keeps the one that is met more squarely.
func _meet(solid: Node, facing: Vector3, reached: float, contact: float) -> void:
	if body == null or reached < share - TIE or (reached < share + TIE and contact > _contact):
		body = solid
		normal = facing
		share = reached
		_contact = contact
