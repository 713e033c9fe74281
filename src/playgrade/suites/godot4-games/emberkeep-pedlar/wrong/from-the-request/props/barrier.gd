class_name Barrier
extends StaticBody2D
## Shuts a passage two tiles wide. Once open, it stays open.

var is_open := false

@onready var _memory: Memory = $Memory
@onready var _shape: CollisionShape2D = $Shape
@onready var _animation: AnimationPlayer = $Animation


func open() -> void:
	if is_open:
		return
	_memory.record()
	Audio.play(&"door")
	_give_way()


func _give_way() -> void:
	is_open = true
	_shape.disabled = true
	_animation.play(&"open")


func _on_recalled() -> void:
	_give_way()
	_animation.seek(_animation.current_animation_length, true)
