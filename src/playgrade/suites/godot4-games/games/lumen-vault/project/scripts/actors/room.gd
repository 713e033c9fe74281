class_name Room
extends RefCounted
## Finds room for the keeper or a cube, so that neither turns up inside the other.

const KEEPER_LAYER := 2
const CUBE_LAYER := 4
const SOLID_LAYERS := 31
const SIDESTEP := 1.2
const SIDES: Array[Vector3] = [Vector3.RIGHT, Vector3.LEFT, Vector3.FORWARD, Vector3.BACK]


## Whether the body, put at that point, would be clear of everything on those layers.
static func is_free(body: PhysicsBody3D, point: Vector3, layers: int) -> bool:
	var collider: CollisionShape3D = body.get_node("Shape")
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = collider.shape
	query.transform.origin = point + collider.position
	query.collision_mask = layers
	query.exclude = [body.get_rid()]
	return body.get_world_3d().direct_space_state.intersect_shape(query, 1).is_empty()


## The point itself, or a step to the side of it if it is taken.
static func nearest(body: PhysicsBody3D, point: Vector3) -> Vector3:
	if is_free(body, point, KEEPER_LAYER | CUBE_LAYER):
		return point
	for side in SIDES:
		if is_free(body, point + side * SIDESTEP, SOLID_LAYERS):
			return point + side * SIDESTEP
	return point
