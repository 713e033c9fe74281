class_name Boomerang
extends Area2D
## Flies out, and comes back with whatever it finds.

const SPEED := 160.0
const RANGE := 80.0
const SPIN := 24.0
## How near it must pass to a pick-up, and to a fireball.
const GRASP := 10.0
const DRAUGHT := 9.0
## It flies as far above the floor as hurtboxes stand.
const HEIGHT := Vector2(0, -2)
## How far from it its haul hangs, and the angle from each piece to the next.
const HAUL_RADIUS := 7.0
const HAUL_SPREAD := 2.4

## What it does to pots and levers. Monsters are only stunned.
@export var attack: Attack

var direction := Vector2.RIGHT

var _flown := 0.0
var _homeward := false

@onready var _sprite: Sprite2D = $Sprite
@onready var _whirr: AudioStreamPlayer = $Whirr


func _physics_process(delta: float) -> void:
	var player := get_tree().get_first_node_in_group(&"player") as Player
	# Begun here, so that one brought back into a paused game is silent until it moves.
	if not _whirr.playing:
		_whirr.play()
	_sprite.rotation += SPIN * delta
	if _homeward:
		global_position = global_position.move_toward(player.global_position, SPEED * delta)
	else:
		_fly_out(SPEED * delta)
	_carry(player)
	if _homeward and global_position == player.global_position:
		_land(player)


func _fly_out(distance: float) -> void:
	distance = minf(distance, RANGE - _flown)
	_flown += distance
	global_position += direction * distance
	_gather()
	_put_out_fires()
	var target := _first_target()
	if target:
		_strike(target)
	_homeward = target != null or Overlap.wall(self) or is_equal_approx(_flown, RANGE)


func _gather() -> void:
	for pickup: Pickup in get_tree().get_nodes_in_group(&"pickups"):
		if pickup.global_position.distance_to(global_position) < GRASP:
			pickup.lift()


func _put_out_fires() -> void:
	for shot: Projectile in get_tree().get_nodes_in_group(&"projectiles"):
		if shot.global_position.distance_to(global_position) < DRAUGHT:
			shot.put_out()


## The nearest thing that it touches, leaving aside whatever was at Wren's back as she threw.
func _first_target() -> Hurtbox:
	var place := global_transform.translated(HEIGHT)
	var first: Hurtbox = null
	var nearest := INF
	for target: Hurtbox in get_tree().get_nodes_in_group(&"hurtboxes"):
		if not collision_mask & target.collision_layer or target.owner.is_queued_for_deletion():
			continue
		var gap := target.global_position - global_position
		if gap.dot(direction) + _flown < -2.0 or gap.length() >= nearest:
			continue
		if Overlap.placed(self, place, target, target.global_transform):
			first = target
			nearest = gap.length()
	return first


func _strike(target: Hurtbox) -> void:
	var from := target.global_position - direction
	var monster := target.owner as Monster
	if monster == null:
		target.receive(attack, from)
	elif target.guard == null or not target.guard.stops(from):
		monster.stun()


func _haul() -> Array[Pickup]:
	var haul: Array[Pickup] = []
	for pickup: Pickup in get_tree().get_nodes_in_group(&"pickups"):
		if pickup.carried:
			haul.append(pickup)
	return haul


func _carry(player: Player) -> void:
	var hang := Vector2.DOWN * HAUL_RADIUS
	for pickup in _haul():
		if player.health.is_alive():
			pickup.global_position = global_position + hang
			hang = hang.rotated(HAUL_SPREAD)
		else:
			pickup.put_back()


func _land(player: Player) -> void:
	var haul := _haul()
	# The ember ends the game, so it comes after anything that counts towards the tally.
	haul.sort_custom(func(a: Pickup, b: Pickup) -> bool: return a.item.kind < b.item.kind)
	for pickup in haul:
		pickup.set_down(player.global_position)
		pickup.offer(player)
	queue_free()
