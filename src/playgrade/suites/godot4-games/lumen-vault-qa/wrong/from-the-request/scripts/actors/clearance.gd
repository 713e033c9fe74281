class_name Clearance
extends RefCounted
## Answers "is there room?" for the keeper and the cubes. Everything in the vault
## is square to the world's axes, so boxes are AABBs.

## World, cubes, glass, levers and carried cubes.
const SOLID_LAYERS := 61
## World and glass.
const WALL_LAYERS := 9
## Things that are less deep in one another than this are only touching.
const GRAZE := 0.002
const SEARCH_STEP := 0.15
const SEARCH_RINGS := 13
const SEARCH_SPOKES := 16
const WAYSTONE_RADIUS := 1.0


## The keeper and the cubes that are in an area's box right now. The area's own
## list is a step or two old, and empty in a chamber that has just been restored.
static func weights_in(area: Area3D) -> Array[Node]:
	var shape: CollisionShape3D = area.get_child(0)
	var box := shape_bounds(shape)
	return area.get_tree().get_nodes_in_group(&"weights").filter(
		func(body: Node) -> bool:
			return (body.collision_layer & area.collision_mask) != 0 and body.overlaps(box)
	)


static func shape_bounds(shape: CollisionShape3D) -> AABB:
	var size := (shape.shape as BoxShape3D).size
	return shape.global_transform * AABB(-size / 2.0, size)


## Whether a box holds nothing solid, the keeper and `body` apart.
static func is_empty(body: PhysicsBody3D, box: AABB) -> bool:
	var shape := BoxShape3D.new()
	shape.size = box.size
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = shape
	query.transform.origin = box.get_center()
	query.collision_mask = SOLID_LAYERS
	query.exclude = [body.get_rid()]
	return body.get_world_3d().direct_space_state.intersect_shape(query, 1).is_empty()


static func is_walled_off(body: Node3D, from: Vector3, to: Vector3) -> bool:
	var query := PhysicsRayQueryParameters3D.create(from, to, WALL_LAYERS)
	return not body.get_world_3d().direct_space_state.intersect_ray(query).is_empty()


## Whether a box is empty, and stands with all four corners on open floor.
static func is_free_floor(body: PhysicsBody3D, box: AABB) -> bool:
	for waystone: Node3D in body.get_tree().get_nodes_in_group(&"waystones"):
		if Vector3(box.get_center() - waystone.global_position).slide(Vector3.UP).length() < WAYSTONE_RADIUS:
			return false
	for x: float in [box.position.x, box.end.x]:
		for z: float in [box.position.z, box.end.z]:
			var corner := Vector3(x, box.position.y, z)
			if not is_walled_off(body, corner + Vector3.UP * 0.1, corner + Vector3.DOWN * 0.2):
				return false
	return is_empty(body, box)


## The nearest point that `suits`, level with `origin`, within two metres of it
## and on the same side of every wall. Vector3.INF when there is none.
static func nearest(body: Node3D, origin: Vector3, suits: Callable) -> Vector3:
	for ring in range(1, SEARCH_RINGS + 1):
		for spoke in SEARCH_SPOKES:
			var way := Vector3.RIGHT.rotated(Vector3.UP, TAU * spoke / SEARCH_SPOKES)
			var point := origin + way * SEARCH_STEP * ring
			if suits.call(point) and not is_walled_off(body, origin, point):
				return point
	return Vector3.INF


## Tells physics at once where a moving body now is. Left alone, the body would
## travel there during the next step, and fling whatever stands on it.
static func teleport(body: PhysicsBody3D) -> void:
	var rid := body.get_rid()
	PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM, body.global_transform)
	PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_KINEMATIC)
