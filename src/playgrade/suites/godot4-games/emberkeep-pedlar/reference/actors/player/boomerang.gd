class_name Boomerang
extends Area2D
## Flies out, and comes back with whatever it finds.

const SPEED := 160.0
const RANGE := 80.0
const SPIN := 24.0
const GRASP := 10.0
const WALLS := 1

@export var attack: Attack

var direction := Vector2.RIGHT

var _homeward := false

@onready var thrower: Player = get_tree().get_first_node_in_group(&"player")
@onready var _origin := global_position
@onready var _sprite: Sprite2D = $Sprite


func _physics_process(delta: float) -> void:
	_sprite.rotation += SPIN * delta
	if _homeward:
		global_position = global_position.move_toward(thrower.global_position, SPEED * delta)
	else:
		_fly_out(delta)
	for pickup in _haul():
		pickup.global_position = global_position
	if _homeward and global_position == thrower.global_position:
		_land()


func _fly_out(delta: float) -> void:
	var next := global_position + direction * SPEED * delta
	var ray := PhysicsRayQueryParameters2D.create(global_position, next + direction * 2.0, WALLS)
	if get_world_2d().direct_space_state.intersect_ray(ray):
		_homeward = true
		return
	global_position = next
	_homeward = global_position.distance_to(_origin) >= RANGE
	for fireball in _within_grasp(&"projectiles"):
		fireball.queue_free()
	for pickup: Pickup in _within_grasp(&"pickups"):
		pickup.is_carried = true
	for area in get_overlapping_areas():
		if area is Hurtbox:
			_strike(area)
			_homeward = true
			return


func _haul() -> Array[Node]:
	var pickups := get_tree().get_nodes_in_group(&"pickups")
	return pickups.filter(func(pickup: Pickup) -> bool: return pickup.is_carried)


func _within_grasp(group: StringName) -> Array[Node]:
	var found: Array[Node] = []
	for node: Node2D in get_tree().get_nodes_in_group(group):
		var is_near := node.global_position.distance_to(global_position) < GRASP
		if is_near and not node.is_queued_for_deletion():
			found.append(node)
	return found


func _strike(target: Hurtbox) -> void:
	var monster := target.owner as Monster
	if monster == null:
		target.receive(attack, global_position)
	elif not (target.guard and target.guard.stops(_origin)):
		monster.stun()


## The haul is put down at Wren's feet, where she takes it as she would any other.
func _land() -> void:
	for pickup in _haul():
		pickup.is_carried = false
	queue_free()
