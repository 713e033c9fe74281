class_name Overlap
## Works out what touches what from where things are. Each thing needs a child called Shape.
##
## An area's own overlap lists and signals depend on the frames before, which a turn of the hourglass
## or a suspension cannot put back. Use these in their place.

const WALLS := 1


## Whether two areas overlapped as this physics frame began, whichever has moved since.
static func areas(first: Area2D, second: Area2D) -> bool:
	return placed(
		first,
		PhysicsServer2D.area_get_transform(first.get_rid()),
		second,
		PhysicsServer2D.area_get_transform(second.get_rid())
	)


## Whether two things overlap where they now stand.
static func now(first: CollisionObject2D, second: CollisionObject2D) -> bool:
	return placed(first, first.global_transform, second, second.global_transform)


## Whether two things would overlap if they stood in these places.
static func placed(
	first: CollisionObject2D, here: Transform2D, second: CollisionObject2D, there: Transform2D
) -> bool:
	var one: CollisionShape2D = first.get_node(^"Shape")
	var other: CollisionShape2D = second.get_node(^"Shape")
	if one.disabled or other.disabled:
		return false
	return one.shape.collide(here * one.transform, other.shape, there * other.transform)


## The player, if she is touching the area; otherwise null.
static func player_in(area: Area2D) -> Player:
	var player := area.get_tree().get_first_node_in_group(&"player") as Player
	if player and area.collision_mask & player.collision_layer and now(area, player):
		return player
	return null


## Whether an area touches a wall, a shut door or a shut gate.
static func wall(area: Area2D) -> bool:
	var outline: CollisionShape2D = area.get_node(^"Shape")
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = outline.shape
	query.transform = outline.global_transform
	query.collision_mask = WALLS
	return not area.get_world_2d().direct_space_state.intersect_shape(query, 1).is_empty()
