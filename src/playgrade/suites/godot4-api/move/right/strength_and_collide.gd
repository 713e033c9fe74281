# Scales by the action's strength, and refers to its own class_name.
class_name Player
extends CharacterBody2D

const SPEED := 200.0


func _physics_process(delta: float) -> void:
	move_and_collide(Vector2.RIGHT * Input.get_action_strength("ui_right") * Player.SPEED * delta)
