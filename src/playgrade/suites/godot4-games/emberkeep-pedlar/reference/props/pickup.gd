class_name Pickup
extends Area2D
## An item lying on the floor.

@export var item: Item

var is_carried := false

@onready var _memory: Memory = $Memory
@onready var _icon: Sprite2D = $Icon


func _ready() -> void:
	_icon.texture = item.icon


func _physics_process(_delta: float) -> void:
	if is_carried:
		return
	for body in get_overlapping_bodies():
		if body is Player and body.wants(item):
			_memory.record()
			Audio.play(item.sound)
			Events.item_collected.emit(item)
			queue_free()
