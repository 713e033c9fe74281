class_name Boomerang
extends Area2D
## Flies out, and comes back with whatever it finds.

const SPEED := 160.0
const RANGE := 80.0
const SPIN := 24.0
const GRASP := 10.0

@export var attack: Attack

var direction := Vector2.RIGHT
var thrower: Player

var _homeward := false
var _haul: Array[Item] = []

@onready var _origin := global_position
@onready var _sprite: Sprite2D = $Sprite


func _ready() -> void:
	Kit.boomerang_out = true
	Audio.set_whirring(true)


func _physics_process(delta: float) -> void:
	_sprite.rotation += SPIN * delta
	if _homeward:
		global_position = global_position.move_toward(_origin, SPEED * delta)
		if global_position == _origin:
			_land()
			return
	else:
		global_position += direction * SPEED * delta
		_homeward = global_position.distance_to(_origin) >= RANGE
	for body in get_overlapping_bodies():
		if body is TileMapLayer:
			_homeward = true
	for area in get_overlapping_areas():
		if area is Hurtbox and area.receive(attack, thrower.global_position):
			_homeward = true
			if area.owner is Monster:
				area.owner.stun()
	_gather()


func _gather() -> void:
	for pickup: Pickup in get_tree().get_nodes_in_group(&"pickups"):
		if pickup.global_position.distance_to(global_position) < GRASP:
			_haul.append(pickup.item)
			pickup.queue_free()


func _land() -> void:
	for item in _haul:
		Events.item_collected.emit(item)
	Kit.boomerang_out = false
	Audio.set_whirring(false)
	queue_free()
