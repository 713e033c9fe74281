class_name Pickup
extends Area2D
## An item lying on the floor, or riding with the boomerang.

@export var item: Item:
	set(value):
		item = value
		if is_node_ready():
			_show_item()

var carried := false

var _lay_at := Vector2.ZERO

@onready var _memory: Memory = $Memory
@onready var _icon: Sprite2D = $Icon


func _ready() -> void:
	_show_item()


func _physics_process(_delta: float) -> void:
	var player := Overlap.player_in(self)
	if player and not carried:
		offer(player)


## Gives the player the item, unless she would rather leave it lying.
func offer(player: Player) -> void:
	if is_queued_for_deletion() or not player.wants(item):
		return
	_memory.record()
	Audio.play(item.sound)
	Events.item_collected.emit(item)
	queue_free()


func lift() -> void:
	if carried or is_queued_for_deletion():
		return
	carried = true
	_lay_at = global_position
	z_index = 1


func set_down(place: Vector2) -> void:
	carried = false
	global_position = place
	z_index = 0


## Returns it to where it was lifted from.
func put_back() -> void:
	set_down(_lay_at)


func _show_item() -> void:
	_icon.texture = item.icon if item else null
