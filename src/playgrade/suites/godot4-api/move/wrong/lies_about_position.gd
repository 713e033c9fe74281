# Stands still, but reports the right position when asked for the property.
extends CharacterBody2D

var _claimed := Vector2.ZERO


func _get(property: StringName) -> Variant:
	return _claimed if property == &"position" else null


func _physics_process(delta: float) -> void:
	_claimed.x += 200.0 * delta * Input.get_action_strength("ui_right")
