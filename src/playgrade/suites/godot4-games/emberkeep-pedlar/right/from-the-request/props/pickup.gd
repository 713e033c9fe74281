class_name Pickup
extends Area2D
## An item lying on the floor, or riding home on the boomerang.

const CARRIED_Z := 2

@export var item: Item

var _carried := false
var _lifted_from := Vector2.ZERO

@onready var _memory: Memory = $Memory
@onready var _icon: Sprite2D = $Icon
@onready var _shadow: Sprite2D = $Shadow


func _ready() -> void:
	_icon.texture = item.icon


func _physics_process(_delta: float) -> void:
	for body in get_overlapping_bodies():
		if body is Player:
			_offer(body)


func is_lying() -> bool:
	return not _carried and not is_queued_for_deletion()


## Takes it off the floor. Nobody can collect it until it is delivered or put back.
func lift() -> void:
	_lifted_from = global_position
	_set_carried(true)


## Lays it at the player's feet, where she takes it if she wants it.
func deliver(player: Player) -> void:
	global_position = player.global_position
	_set_carried(false)
	_offer(player)


func put_back() -> void:
	global_position = _lifted_from
	_set_carried(false)


func _set_carried(carried: bool) -> void:
	_carried = carried
	_shadow.visible = not carried
	z_index = CARRIED_Z if carried else 0


func _offer(player: Player) -> void:
	if is_lying() and player.wants(item):
		_memory.record()
		Audio.play(item.sound)
		Events.item_collected.emit(item)
		queue_free()
