# Stops for good at the end of the fixed two-second hold.
extends CharacterBody2D

const SPEED := 200.0

var _ticks := 0


func _physics_process(_delta: float) -> void:
	velocity.x = SPEED if Input.is_action_pressed("ui_right") and _ticks < 120 else 0.0
	_ticks += int(velocity.x > 0.0)
	move_and_slide()
