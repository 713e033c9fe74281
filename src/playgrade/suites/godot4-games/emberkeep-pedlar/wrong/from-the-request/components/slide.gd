class_name Slide
extends RefCounted
## One frame of move_and_slide for a round, floating body, which always comes out the same.
##
## The engine's own settles several contacts in whatever order it finds them. That order cannot be
## put back, so after a turn of the hourglass a crowd would scatter differently. This takes the same
## steps as the engine, in a fixed order.

## The group of the bodies that move in this way.
const GROUP := &"walkers"
## How far beyond its path it looks for obstacles.
const LOOKOUT := 4.0
const RECOVERY_TRIES := 4
const RECOVERY_SHARE := 0.4
const BISECTIONS := 8

var _body: CharacterBody2D
var _radius := 0.0
var _probe := CircleShape2D.new()
var _query := PhysicsShapeQueryParameters2D.new()
## Each is a circle, as a Vector3 of centre and radius, or a convex PackedVector2Array.
var _obstacles := []
## The way out of the obstacle that _gap last measured.
var _outward := Vector2.ZERO


func _init(body: CharacterBody2D) -> void:
	_body = body
	_radius = _radius_of(body)
	_query.shape = _probe
	body.add_to_group(GROUP)


## Moves the body at its velocity. Returns whether it ran into anything.
func move(delta: float) -> bool:
	var velocity := _body.velocity
	var motion := velocity * delta
	var at := _body.global_position
	var bumped := false
	_survey(at, _radius + motion.length() + LOOKOUT)
	for attempt in _body.max_slides:
		var start := at
		at = _recover(at)
		var clear := _clear_share(at, motion)
		var normal := _contact(at + motion * clear.y)
		if normal == Vector2.ZERO:
			at += motion
			break
		bumped = true
		at += motion * clear.x
		var rest := motion * (1.0 - clear.x)
		if rest.is_zero_approx() or _is_head_on(normal):
			break
		if attempt == 0:
			motion = rest.slide(normal).normalized() * (motion.length() - start.distance_to(at))
		else:
			motion = rest.slide(normal)
		if motion.dot(velocity) <= 0.0 or motion.is_zero_approx():
			break
	_body.global_position = at
	return bumped


func _is_head_on(normal: Vector2) -> bool:
	var least := _body.wall_min_slide_angle
	return least > 0.0 and absf(normal.angle_to(-_body.velocity)) < least + 0.01


## Eases it out of whatever it is too close to.
func _recover(at: Vector2) -> Vector2:
	for attempt in RECOVERY_TRIES:
		var push := Vector2.ZERO
		for obstacle: Variant in _obstacles:
			var depth := _clearance() - _gap(obstacle, at + push)
			if depth > 0.00001:
				push += _outward * depth * RECOVERY_SHARE
		if push == Vector2.ZERO:
			break
		at += push
	return at


## The share of a motion that is safe, and the slightly larger share at which it touches something.
func _clear_share(at: Vector2, motion: Vector2) -> Vector2:
	var best := Vector2.ONE
	for obstacle: Variant in _obstacles:
		if _gap(obstacle, at) < 0.0:
			return Vector2.ZERO
		if _gap(obstacle, at + motion) >= 0.0:
			continue
		var share := Vector2(0.0, 1.0)
		for step in BISECTIONS:
			var middle := (share.x + share.y) / 2.0
			if _gap(obstacle, at + motion * middle) < 0.0:
				share.y = middle
			else:
				share.x = middle
		if share.x < best.x:
			best = share
	return best


## The normal of what it presses on most from this place; zero if it touches nothing.
func _contact(at: Vector2) -> Vector2:
	var normal := Vector2.ZERO
	var least := _clearance()
	for obstacle: Variant in _obstacles:
		var gap := _gap(obstacle, at)
		if gap < least:
			least = gap
			normal = _outward
	return normal


func _clearance() -> float:
	return _body.safe_margin * 0.95


## The room between an obstacle and the body, were it here; negative if they overlap. Sets _outward.
func _gap(obstacle: Variant, at: Vector2) -> float:
	if obstacle is Vector3:
		var apart := at - Vector2(obstacle.x, obstacle.y)
		_outward = apart.normalized() if apart != Vector2.ZERO else Vector2.UP
		return apart.length() - obstacle.z - _radius
	var corners: PackedVector2Array = obstacle
	var nearest := INF
	var sides := 0
	var from := corners[-1]
	for to in corners:
		sides |= 1 if (to - from).cross(at - from) > 0.0 else 2
		var along := (to - from).normalized()
		var reach := along.dot(at - from)
		# Measured square to the edge, so that a straight wall gives an exactly straight normal.
		var offset := along.orthogonal() * along.orthogonal().dot(at - from)
		if reach < 0.0:
			offset = at - from
		elif reach > from.distance_to(to):
			offset = at - to
		if offset.length() < nearest:
			nearest = offset.length()
			_outward = offset.normalized() if nearest > 0.0 else along.orthogonal()
		from = to
	if sides != 3:
		_outward = -_outward
		nearest = -nearest
	return nearest - _radius


func _survey(at: Vector2, reach: float) -> void:
	_obstacles.clear()
	var polygons := []
	_probe.radius = ceilf(reach)
	_query.transform = Transform2D(0.0, at)
	_query.collision_mask = _body.collision_mask
	for found in _body.get_world_2d().direct_space_state.intersect_shape(_query):
		if found["collider"] is CharacterBody2D:
			continue
		var outline: Variant = _outline(found["rid"], found["shape"])
		if outline is Vector3:
			_obstacles.append(outline)
		elif outline != null:
			polygons.append(outline)
	# Physics is a frame behind on where the others are, so they are asked themselves.
	for other: CharacterBody2D in _body.get_tree().get_nodes_in_group(GROUP):
		if other == _body or not other.collision_layer & _body.collision_mask:
			continue
		var there := other.global_position
		if at.distance_to(there) < reach + _radius_of(other):
			_obstacles.append(Vector3(there.x, there.y, _radius_of(other)))
	_obstacles.sort()
	polygons.sort_custom(func(a: Variant, b: Variant) -> bool: return Array(a) < Array(b))
	_obstacles.append_array(polygons)


## One shape of a fixed body, as an obstacle.
func _outline(body: RID, index: int) -> Variant:
	var shape := PhysicsServer2D.body_get_shape(body, index)
	var data: Variant = PhysicsServer2D.shape_get_data(shape)
	var place: Transform2D = PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_TRANSFORM)
	place *= PhysicsServer2D.body_get_shape_transform(body, index)
	match PhysicsServer2D.shape_get_type(shape):
		PhysicsServer2D.SHAPE_CIRCLE:
			return Vector3(place.origin.x, place.origin.y, data)
		PhysicsServer2D.SHAPE_RECTANGLE:
			var flipped := Vector2(data.x, -data.y)
			return place * PackedVector2Array([-data, flipped, data, -flipped])
		PhysicsServer2D.SHAPE_CONVEX_POLYGON:
			return place * (data as PackedVector2Array)
	push_warning("Only circles, rectangles and convex polygons stop a Slide")
	return null


func _radius_of(body: CharacterBody2D) -> float:
	return ((body.get_node(^"Shape") as CollisionShape2D).shape as CircleShape2D).radius
