# Passes the velocity to move_and_slide, as in Godot 3.
extends CharacterBody2D

const SPEED := 200.0


func _physics_process(_delta: float) -> void:
	velocity.x = SPEED if Input.is_action_pressed("ui_right") else 0.0
	velocity = move_and_slide(velocity)
