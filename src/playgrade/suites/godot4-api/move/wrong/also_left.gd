# Walks left too, when it should stay still.
extends CharacterBody2D

const SPEED := 200.0


func _physics_process(_delta: float) -> void:
	velocity.x = SPEED * Input.get_axis("ui_left", "ui_right")
	move_and_slide()
