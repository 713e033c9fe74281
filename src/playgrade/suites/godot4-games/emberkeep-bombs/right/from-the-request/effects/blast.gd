class_name Blast
extends Node2D
## Strikes once, as it appears, at all that is in reach and not behind cover. Then it burns out.
##
## Besides hurtboxes it reaches the "blastable" group, whose members have nearest_point(to) and
## take_blast().

const RAYS := 96
const MOST_TARGETS := 128
## How far the flames are drawn over the cover that stops them, in pixels.
const LICK := 10.0

@export var stats: BombStats
@export_flags_2d_physics var strikes := 48
@export_flags_2d_physics var blocked_by := 1

@onready var _flames: Polygon2D = $Flames


func _ready() -> void:
	_shape_flames()
	# Everything is chosen before anything is struck, so that cover which falls still shelters.
	var targets := _hurtboxes_reached()
	var others := get_tree().get_nodes_in_group(&"blastable").filter(_reaches_blastable)
	for target in targets:
		_strike(target)
	for other: Node in others:
		other.take_blast()
	Audio.play(&"boom")
	Events.shake_requested.emit(stats.shake)


func _hurtboxes_reached() -> Array[Hurtbox]:
	var circle := CircleShape2D.new()
	circle.radius = stats.reach
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = circle
	query.transform = global_transform
	query.collision_mask = strikes
	query.collide_with_areas = true
	query.collide_with_bodies = false
	var found: Array[Hurtbox] = []
	for hit in get_world_2d().direct_space_state.intersect_shape(query, MOST_TARGETS):
		var target := hit.collider as Hurtbox
		if target and target not in found and _reaches(target.global_position):
			found.append(target)
	return found


func _strike(target: Hurtbox) -> void:
	var from := global_position
	if from.is_equal_approx(target.global_position):
		from += Vector2.UP # Right on top of it, there is no "away" to be thrown in.
	target.receive(stats.backfire if target.owner is Player else stats.attack, from)


func _reaches_blastable(other: Node) -> bool:
	return _reaches(other.nearest_point(global_position))


func _reaches(point: Vector2) -> bool:
	if global_position.distance_to(point) > stats.reach + 0.01:
		return false
	# Stop just short, or a point on the face of a wall would be sheltered by that wall.
	return _cover_before(point.move_toward(global_position, 0.5)).is_empty()


func _cover_before(point: Vector2) -> Dictionary:
	var ray := PhysicsRayQueryParameters2D.create(global_position, point, blocked_by)
	return get_world_2d().direct_space_state.intersect_ray(ray)


## Trims the picture, whose frames are square, so that no fire shows on sheltered ground.
func _shape_flames() -> void:
	var radius := _flames.texture.get_height() / 2.0
	var outline := PackedVector2Array()
	for index in RAYS:
		var edge := Vector2.from_angle(TAU * index / RAYS) * radius
		var cover := _cover_before(global_position + edge)
		if cover:
			edge = edge.limit_length(global_position.distance_to(cover.position) + LICK)
		outline.append(edge)
	_flames.polygon = outline
