class_name Boomerang
extends Node2D
## Flies out, and comes back with whatever it finds. It touches things only on the way out.

const SPEED := 160.0
const RANGE := 80.0
const SPIN := 24.0
## How near it must pass to take a pick-up, and to put out a fireball.
const GRASP := 10.0
const DRAUGHT := 8.0
## What it carries rides in a ring around it, so that each thing can be seen.
const HAUL_RADIUS := 7.0

## Dealt to pots and levers. Monsters are stunned instead.
@export var attack: Attack
## Narrower than Wren, so that it can fly along a wall that she is touching.
@export var shape: CircleShape2D
@export_flags_2d_physics var blocked_by := 1
@export_flags_2d_physics var strikes := 32

var direction := Vector2.RIGHT
var thrower: Player

var _homeward := false
var _haul: Array[Pickup] = []

@onready var _origin := global_position
@onready var _sprite: Sprite2D = $Sprite


func _ready() -> void:
	Events.player_died.connect(_abandon)
	if not thrower.health.is_alive():
		_abandon()


func _physics_process(delta: float) -> void:
	_sprite.rotation += SPIN * delta
	if _homeward:
		_fly_home(delta)
	else:
		_fly_out(delta)
	for index in _haul.size():
		var offset := Vector2.DOWN.rotated(TAU * index / _haul.size()) * HAUL_RADIUS
		_haul[index].global_position = global_position + offset


func _fly_out(delta: float) -> void:
	var end := _origin + direction * RANGE
	var next := global_position.move_toward(end, SPEED * delta)
	var blocked := not _overlaps(next, blocked_by, false).is_empty()
	if not blocked:
		global_position = next
	_gather()
	_put_out_fireballs()
	var target := _find_target()
	if target:
		_strike(target)
	_homeward = blocked or target != null or next == end


func _fly_home(delta: float) -> void:
	var hand := thrower.global_position
	global_position = global_position.move_toward(hand, SPEED * delta)
	if global_position.is_equal_approx(hand):
		for pickup in _haul:
			pickup.deliver(thrower)
		_finish()


## Asks the physics world directly, since an Area2D would learn of things a frame or two late.
func _overlaps(point: Vector2, layers: int, areas: bool) -> Array[Dictionary]:
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = shape
	query.transform = Transform2D(0.0, point)
	query.collision_mask = layers
	query.collide_with_areas = areas
	query.collide_with_bodies = not areas
	return get_world_2d().direct_space_state.intersect_shape(query)


## Returns the first along its path of the hurtboxes that it touches, or null.
func _find_target() -> Hurtbox:
	var first: Hurtbox = null
	var least := INF
	for hit in _overlaps(global_position, strikes, true):
		var target := hit.collider as Hurtbox
		if target == null or (target.health and not target.health.is_alive()):
			continue
		var ahead := direction.dot(target.global_position - _origin)
		# Whatever is at Wren's back is not in its path.
		if ahead >= -shape.radius and ahead < least:
			first = target
			least = ahead
	return first


func _strike(target: Hurtbox) -> void:
	var from := target.global_position - direction
	var monster := target.owner as Monster
	if monster == null:
		target.receive(attack, from)
	elif not (target.guard and target.guard.stops(from)):
		monster.stun()


func _gather() -> void:
	for pickup: Pickup in get_tree().get_nodes_in_group(&"pickups"):
		if pickup.is_lying() and pickup.global_position.distance_to(global_position) < GRASP:
			pickup.lift()
			_haul.append(pickup)


func _put_out_fireballs() -> void:
	for shot: Projectile in get_tree().get_nodes_in_group(&"projectiles"):
		if shot.global_position.distance_to(global_position) < DRAUGHT:
			shot.put_out()


func _abandon() -> void:
	for pickup in _haul:
		pickup.put_back()
	_finish()


func _finish() -> void:
	_haul.clear()
	set_physics_process(false)
	queue_free()
