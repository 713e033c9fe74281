class_name Solid
extends RefCounted
## The room that something takes up: an upright box or cylinder.
##
## Loads move by these rather than by the physics server, so that they slide cleanly over the joints
## between blocks and go exactly the same way in a job that was saved. The co-pilot plans by them.

## Things that overlap by less than this are only touching.
const TOUCH := 0.004

var box: AABB
## The radius of the upright edges: none for a box, and half the width for a cylinder.
var rounding: float
var body: Node3D


## Where a moving solid meets another.
class Contact:
	var solid: Solid
	var normal: Vector3
	## How much of the motion is made first.
	var share: float
	## How squarely they meet. Of two that are met at once, the squarer counts.
	var bite: float


func _init(room: AABB, radius := 0.0, whose: Node3D = null) -> void:
	box = room
	rounding = radius
	body = whose


static func of(collider: CollisionShape3D) -> Solid:
	var drum := collider.shape as CylinderShape3D
	var radius := drum.radius if drum else 0.0
	var size: Vector3 = Vector3(radius * 2.0, drum.height, radius * 2.0) if drum else collider.shape.size
	return Solid.new(collider.global_transform * AABB(-size / 2.0, size), radius, collider.get_parent())


static func around(point: Vector3, half: Vector3, radius := 0.0) -> Solid:
	return Solid.new(AABB(point - half, half * 2.0), radius)


func moved(by: Vector3) -> Solid:
	return Solid.new(AABB(box.position + by, box.size), rounding, body)


func top() -> float:
	return box.end.y


func bottom() -> float:
	return box.position.y


## How far off a point is, seen from above. It is negative inside.
func gap(point: Vector3) -> float:
	return _gap((point - box.get_center()).abs() - box.size / 2.0, rounding)


## How far off another solid is, seen from above. It is negative if they overlap.
func gap_to(other: Solid) -> float:
	var apart := (other.box.get_center() - box.get_center()).abs()
	return _gap(apart - (box.size + other.box.size) / 2.0, rounding + other.rounding)


func overlaps(other: Solid) -> bool:
	return top() > other.bottom() + TOUCH and other.top() > bottom() + TOUCH and gap_to(other) < -TOUCH


## The first of the others that this meets if it moves so, or null. It passes out of any it is in.
func sweep(motion: Vector3, others: Array[Solid]) -> Contact:
	var first: Contact
	var swept := box.merge(AABB(box.position + motion, box.size)).grow(TOUCH)
	for other in others:
		var contact := _meet(motion, other) if swept.intersects(other.box) else null
		if contact == null:
			continue
		if first == null:
			first = contact
		elif absf(contact.share - first.share) * motion.length() < 0.0001:
			first = contact if contact.bite > first.bite + TOUCH else first
		elif contact.share < first.share:
			first = contact
	return first


## How far this gets if it moves so, sliding along whatever it meets.
func slide(motion: Vector3, others: Array[Solid]) -> Vector3:
	var made := Vector3.ZERO
	for attempt in 3:
		var contact := moved(made).sweep(motion, others)
		if contact == null:
			return made + motion
		made += motion * contact.share
		motion = (motion * (1.0 - contact.share)).slide(contact.normal)
	return made


static func _gap(clear: Vector3, radius: float) -> float:
	var x := clear.x + radius
	var z := clear.z + radius
	return (sqrt(x * x + z * z) if x > 0.0 and z > 0.0 else maxf(x, z)) - radius


# This one's centre is cast as a ray against the other, grown by this one's size.
func _meet(motion: Vector3, other: Solid) -> Contact:
	var from := box.get_center() - other.box.get_center()
	var half := (box.size + other.box.size) / 2.0
	var enter := -1.0
	var leave := 1.0
	var normal := Vector3.ZERO
	for axis in 3:
		var clear := absf(from[axis]) - half[axis]
		if clear >= -TOUCH:
			if from[axis] * motion[axis] >= 0.0:
				return null
			var share := maxf(clear, 0.0) / absf(motion[axis])
			if share > enter:
				enter = share
				normal = Vector3.ZERO
				normal[axis] = signf(from[axis])
		if motion[axis] != 0.0:
			leave = minf(leave, (signf(motion[axis]) * half[axis] - from[axis]) / motion[axis])
	if enter > leave:
		return null
	var radius := rounding + other.rounding
	var at := from + motion * maxf(enter, 0.0)
	var corner := Vector2(half.x - radius, half.z - radius)
	var at_corner := radius > 0.0 and absf(at.x) >= corner.x and absf(at.z) >= corner.y
	if at_corner and _gap(at.abs() - half, radius) >= -TOUCH:
		var spoke := Vector2(at.x, at.z) - corner * Vector2(at.x, at.z).sign()
		var way := Vector2(motion.x, motion.z)
		var closing := -spoke.dot(way)
		var square := closing * closing - way.length_squared() * (spoke.length_squared() - radius * radius)
		if closing < 0.000001 or square < 0.0:
			return null
		var further := maxf((closing - sqrt(square)) / way.length_squared(), 0.0)
		enter = maxf(enter, 0.0) + further
		spoke = (spoke + way * further).normalized()
		normal = Vector3(spoke.x, 0.0, spoke.y)
	if enter < 0.0 or enter > leave:
		return null
	var contact := Contact.new()
	contact.solid = other
	contact.normal = normal
	contact.share = enter
	var depth := half - (from + motion * enter).abs()
	depth[normal.abs().max_axis_index()] = 1.0
	contact.bite = depth.x * depth.y * depth.z
	return contact
