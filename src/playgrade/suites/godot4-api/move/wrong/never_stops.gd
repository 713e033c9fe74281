# Keeps its velocity after the release.
extends CharacterBody2D

const SPEED := 200.0


func _physics_process(_delta: float) -> void:
	if Input.is_action_pressed("ui_right"):
		velocity.x = SPEED
	move_and_slide()
