class_name Flasher
extends Node
## Whitens a sprite for a moment. The sprite needs the flash material.

@export var sprite: CanvasItem
@export var duration := 0.2

var _tween: Tween


func flash() -> void:
	if _tween:
		_tween.kill()
	_tween = create_tween()
	_tween.tween_method(_set_amount, 1.0, 0.0, duration)


func _restored() -> void:
	if _tween:
		_tween.kill()
	_set_amount(0.0)


func _set_amount(amount: float) -> void:
	(sprite.material as ShaderMaterial).set_shader_parameter(&"amount", amount)
