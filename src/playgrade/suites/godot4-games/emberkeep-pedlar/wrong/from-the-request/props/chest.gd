class_name Chest
extends StaticBody2D
## Gives up its item once.

@export var item: Item

@onready var _memory: Memory = $Memory
@onready var _lid: Interactable = $Interactable
@onready var _sprite: Sprite2D = $Sprite
@onready var _prize: Sprite2D = $Prize
@onready var _animation: AnimationPlayer = $Animation


func _ready() -> void:
	_prize.texture = item.icon


func _on_used() -> void:
	_show_open()
	_memory.record()
	_prize.show()
	_animation.play(&"reveal")
	Audio.play(&"treasure")
	Events.item_collected.emit(item)


func _show_open() -> void:
	_lid.enabled = false
	_sprite.frame = 1
