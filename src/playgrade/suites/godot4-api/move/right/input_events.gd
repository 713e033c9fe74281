# Listens for events instead of polling.
extends CharacterBody2D


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_right"):
		velocity = Vector2(200, 0)
	elif event.is_action_released("ui_right"):
		velocity = Vector2.ZERO


func _physics_process(_delta: float) -> void:
	move_and_slide()
