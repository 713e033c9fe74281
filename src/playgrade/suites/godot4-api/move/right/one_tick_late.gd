# Moves first and reads the input afterwards, so it lags by a tick.
extends CharacterBody2D


func _physics_process(_delta: float) -> void:
	move_and_slide()
	velocity = Vector2(200, 0) if Input.is_action_pressed("ui_right") else Vector2.ZERO
