extends CharacterBody2D

const SPEED := 200.0


func _physics_process(_delta: float) -> void:
	velocity.x = SPEED if Input.is_action_pressed("ui_right") else 0.0
	move_and_slide()
